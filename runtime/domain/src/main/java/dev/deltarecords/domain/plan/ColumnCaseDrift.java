package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/** A name that matches the catalog only when case is ignored. */
public record ColumnCaseDrift(ColumnPath declared, String observed) implements Drift {

  @Override
  public Aspect aspect() {
    return Aspect.COLUMN_STRUCTURE;
  }

  @Override
  public String subject() {
    return declared.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change(
            "columns", subject(), "spelled " + ChangeRecord.quote(observed) + " in the catalog"));
  }
}
