package dev.deltarecords.processor.internal.check;

import dev.deltarecords.processor.internal.source.JavaType;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The records around a component, which give its type variables a meaning and reveal recursion.
 *
 * @param records their qualified names, outermost first
 * @param bindings what the type variables of the innermost one stand for
 */
record EnclosingRecords(List<String> records, Map<String, Bound> bindings) {
  static final EnclosingRecords NONE = new EnclosingRecords(List.of(), Map.of());

  /** A type as it was written, which is where its own variables and its precision are defined. */
  record Bound(JavaType type, EnclosingRecords enclosing, TypeUse use) {}

  /** Steps into a record, whose type was written here. */
  EnclosingRecords enter(TypeSource record, JavaType.Named type, TypeUse use) {
    Map<String, Bound> arguments = new HashMap<>();
    for (int i = 0; i < record.typeParameters().size(); i++) {
      arguments.put(record.typeParameters().get(i), new Bound(type.argument(i), this, use));
    }
    return new EnclosingRecords(with(record), arguments);
  }

  EnclosingRecords enter(TypeSource table) {
    return new EnclosingRecords(with(table), Map.of());
  }

  private List<String> with(TypeSource record) {
    return Stream.concat(records.stream(), Stream.of(record.name())).toList();
  }
}
