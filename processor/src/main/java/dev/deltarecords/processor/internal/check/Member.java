package dev.deltarecords.processor.internal.check;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.util.Arrays;
import java.util.List;

/**
 * A column or struct field, and the component that declares it.
 *
 * @param column nullable unless the component itself says otherwise; the primary key comes later
 * @param embeddedIn the dotted names of the embedded components around it, each ending in a dot
 * @param via the components that lead here, innermost first
 * @param saysNullable whether it is nullable in so many words, which no key may override
 * @param typed false if its type has errors and the column's is only a stand-in
 */
record Member(
    Column column,
    ColumnPath path,
    Component component,
    String embeddedIn,
    List<Position> via,
    boolean saysNullable,
    boolean typed) {

  String name() {
    return column.name();
  }

  List<Position> trail() {
    return trail(component.at());
  }

  List<Position> trail(Position inside) {
    return Finding.trail(inside, via);
  }

  /** Returns the trail to the first of these {@code Column} arguments that was written. */
  List<Position> trailTo(String... arguments) {
    Written written = component.get(dev.deltarecords.annotations.Column.class);
    return Arrays.stream(arguments)
        .filter(written::has)
        .findFirst()
        .map(argument -> trail(written.at(argument)))
        .orElseGet(this::trail);
  }
}
