package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/**
 * The table's files are not where the declaration says.
 *
 * @param observed empty for a managed table
 */
public record LocationChanged(String observed, String declared) implements Drift {

  @Override
  public Aspect aspect() {
    return Aspect.LOCATION;
  }

  @Override
  public String subject() {
    return "location";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change(
            "location",
            subject(),
            (observed.isEmpty() ? "(managed)" : ChangeRecord.quote(observed))
                + " → "
                + ChangeRecord.quote(declared)));
  }
}
