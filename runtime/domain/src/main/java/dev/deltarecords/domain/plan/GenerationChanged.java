package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import java.util.List;

/**
 * A column is declared as generated or identity, and the live one is computed otherwise or not at
 * all.
 */
public record GenerationChanged(Column observed, Column declared) implements Drift {
  static String describe(Column column) {
    if (column.identity().isPresent()) {
      Identity identity = column.identity().get();
      return "IDENTITY ("
          + (identity.always() ? "always" : "by default")
          + ", start "
          + identity.start()
          + ", step "
          + identity.step()
          + ")";
    }
    return column.generatedAs().isEmpty()
        ? "not generated"
        : "GENERATED AS (" + column.generatedAs() + ")";
  }

  @Override
  public Aspect aspect() {
    return Aspect.COLUMN_STRUCTURE;
  }

  @Override
  public String subject() {
    return declared.name();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("columns", subject(), describe(observed) + " → " + describe(declared)));
  }
}
