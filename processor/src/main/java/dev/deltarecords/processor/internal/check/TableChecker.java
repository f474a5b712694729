package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Checks the table records of one round, reading each once however many keys point at it. */
public final class TableChecker {
  private final Sources sources;
  private final Map<String, Outline> targets = new HashMap<>();

  public TableChecker(Sources sources) {
    this.sources = sources;
  }

  /** Returns the error, if any, that rules out looking inside a type marked as a table. */
  public static Optional<Finding> unfit(TypeSource type) {
    if (!type.isRecord()) {
      return Optional.of(Code.NOT_A_RECORD.at(type.at(), type.simpleName(), type.kind()));
    }
    return type.typeParameters().isEmpty()
        ? Optional.empty()
        : Optional.of(Code.GENERIC_TABLE.at(type.at(), type.simpleName()));
  }

  /** Returns the error for an annotation that no table can see. */
  public static Finding misplaced(Written stray) {
    String home = stray.at().member().isEmpty() ? "a @DeltaTable record" : "a record component";
    return Code.MISPLACED_ANNOTATION.at(stray.at(), stray.type(), home);
  }

  /** Checks a record that is not {@link #unfit}. */
  public CheckedTable check(TypeSource record) {
    Outline outline = new Outline(record, sources);
    targets.putIfAbsent(record.name(), outline);
    return new TableDraft(outline, this::target).finish();
  }

  private Optional<Outline> target(String name) {
    return sources
        .type(name)
        .filter(type -> type.find(DeltaTable.class).isPresent() && unfit(type).isEmpty())
        .map(type -> targets.computeIfAbsent(name, key -> new Outline(type, sources)));
  }
}
