package dev.deltarecords.domain.type;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Named fields, in order. */
public record StructType(List<StructField> fields) implements DataType {
  /** Copies the fields. */
  public StructType {
    fields = List.copyOf(fields);
  }

  /** Returns a struct of the given fields. */
  public static StructType of(StructField... fields) {
    return new StructType(List.of(fields));
  }

  /** Finds a field, ignoring case. */
  public Optional<StructField> field(String name) {
    return fields.stream().filter(field -> Names.same(field.name(), name)).findFirst();
  }

  @Override
  public String ddl() {
    return fields.stream().map(StructType::ddl).collect(joining(", ", "STRUCT<", ">"));
  }

  private static String ddl(StructField field) {
    return SqlText.identifier(field.name())
        + ": "
        + field.type().ddl()
        + (field.nullable() ? "" : " NOT NULL")
        + (field.comment().isEmpty() ? "" : " COMMENT " + SqlText.literal(field.comment()));
  }

  @Override
  public boolean contains(ScalarType type) {
    return fields.stream().anyMatch(field -> field.type().contains(type));
  }

  @Override
  public boolean hasStructureOf(DataType other) {
    return other instanceof StructType struct
        && fields.size() == struct.fields.size()
        && IntStream.range(0, fields.size())
            .allMatch(i -> alike(fields.get(i), struct.fields.get(i)));
  }

  private static boolean alike(StructField left, StructField right) {
    return Names.same(left.name(), right.name())
        && left.nullable() == right.nullable()
        && left.type().hasStructureOf(right.type());
  }

  @Override
  public String toString() {
    return fields.stream()
        .map(field -> field.name() + ": " + field.type() + (field.nullable() ? "" : " NOT NULL"))
        .collect(joining(", ", "Struct<", ">"));
  }
}
