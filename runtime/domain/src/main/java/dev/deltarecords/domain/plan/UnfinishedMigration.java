package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/**
 * A sync has begun to fill, convert or drop a column, and this declaration does not say how to go
 * on.
 *
 * @param subject the column or field, by the name that records know
 */
public record UnfinishedMigration(String subject) implements Drift {
  @Override
  public Aspect aspect() {
    return Aspect.COLUMN_STRUCTURE;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.change("columns", subject, "is being migrated"));
  }
}
