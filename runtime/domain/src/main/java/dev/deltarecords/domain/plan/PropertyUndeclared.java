package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/** A property that declarations must mention is set on the table, and not mentioned. */
public record PropertyUndeclared(String key, String value) implements Drift {

  @Override
  public Aspect aspect() {
    return Aspect.PROPERTIES;
  }

  @Override
  public String subject() {
    return key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change(
            "properties",
            key,
            "= " + ChangeRecord.quote(value) + " (set on the table, undeclared)"));
  }
}
