package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.util.List;

/** One component's type while it is being mapped: what its {@code Column} adds, and how it went. */
final class TypeUse {
  final Component component;
  final List<Position> via;
  final Written column;
  boolean usedPrecision;
  boolean failed;

  TypeUse(Component component, List<Position> via) {
    this.component = component;
    this.via = via;
    this.column = component.get(Column.class);
  }

  boolean hasDigits() {
    return column.has("precision") || column.has("scale");
  }

  List<Position> trail() {
    return Finding.trail(component.at(), via);
  }

  List<Position> trailTo(String argument) {
    return Finding.trail(column.at(argument), via);
  }
}
