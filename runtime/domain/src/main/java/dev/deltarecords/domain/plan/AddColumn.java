package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.stream.Stream;

/**
 * Appends a column, or a field to a struct. Its tags, mask and default are changes of their own.
 */
public record AddColumn(ColumnPath path, Column column) implements Change {
  static ChangeRecord structure(ColumnPath path, Column column) {
    String source = column.isComputed() ? " " + GenerationChanged.describe(column) : "";
    return ChangeRecord.add(
        "columns",
        path.toString(),
        column.type() + (column.nullable() ? "" : " NOT NULL") + source);
  }

  static List<ChangeRecord> comment(ColumnPath path, Column column) {
    return column.comment().isEmpty()
        ? List.of()
        : List.of(
            ChangeRecord.add("comments", "column " + path, ChangeRecord.quote(column.comment())));
  }

  @Override
  public Phase phase() {
    return Phase.ADD_COLUMN;
  }

  @Override
  public String subject() {
    return path.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return Stream.concat(Stream.of(structure(path, column)), comment(path, column).stream())
        .toList();
  }
}
