package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import io.delta.kernel.internal.util.ColumnMapping;
import io.delta.kernel.types.ArrayType;
import io.delta.kernel.types.BinaryType;
import io.delta.kernel.types.DataType;
import io.delta.kernel.types.FieldMetadata;
import io.delta.kernel.types.MapType;
import io.delta.kernel.types.StringType;
import io.delta.kernel.types.StructField;
import io.delta.kernel.types.StructType;
import io.delta.kernel.types.VariantType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * How one version of a table lays its columns out in data files.
 *
 * @param schema the table's schema, with its metadata
 * @param mapping the column mapping mode, in lowercase
 * @param partitioning the partition columns, whose values are in the log
 */
record FileLayout(StructType schema, String mapping, List<String> partitioning) {
  /** The key of a field's metadata that holds the last value of an identity. */
  static final String IDENTITY_MARK = "delta.identity.highWaterMark";

  boolean isPartition(Column column) {
    return partitioning.stream().anyMatch(column.name()::equalsIgnoreCase);
  }

  /** Returns the names under which files and their statistics hold a column or a struct's field. */
  List<String> physicalPath(ColumnPath path) {
    List<String> names = new ArrayList<>();
    DataType type = schema;
    for (String part : path.parts()) {
      StructField field = field((StructType) type, part);
      names.add(physicalName(field));
      type = field.getDataType();
    }
    return names;
  }

  String physicalName(String column) {
    return physicalName(field(schema, column));
  }

  /**
   * A reader goes by a field's id only in that mode, since files from before the mapping have none.
   */
  FileColumn forReading(Column column) {
    return forReading(column, field(schema, column.name()));
  }

  private FileColumn forReading(Column column, StructField field) {
    return new FileColumn(
        physicalName(field),
        mapping.equals("id")
                && field.getMetadata().get(ColumnMapping.COLUMN_MAPPING_ID_KEY) instanceof Number id
            ? OptionalInt.of(id.intValue())
            : OptionalInt.empty(),
        column.type(),
        column.inside().stream()
            .map(inner -> forReading(inner, inside(field.getDataType(), inner.name())))
            .toList());
  }

  private static StructField inside(DataType type, String name) {
    if (type instanceof ArrayType array) {
      return array.getElementField();
    } else if (type instanceof MapType map) {
      return name.equals("key") ? map.getKeyField() : map.getValueField();
    }
    return field((StructType) type, name);
  }

  StructType forWriting(List<Column> columns) {
    return struct(columns, schema, !mapping.equals("none"), new AtomicInteger(Integer.MAX_VALUE));
  }

  /** Returns the last value of each identity column that has one. */
  Map<String, Long> identityMarks() {
    Map<String, Long> marks = new HashMap<>();
    schema.fields().stream()
        .filter(field -> field.getMetadata().get(IDENTITY_MARK) instanceof Number)
        .forEach(
            field ->
                marks.put(
                    field.getName(),
                    ((Number) field.getMetadata().get(IDENTITY_MARK)).longValue()));
    return marks;
  }

  /**
   * @param spareIds counts down ids for what has none of its own, since Kernel writes ids for all
   *     fields or none
   */
  private StructType struct(
      List<Column> columns, StructType stored, boolean ids, AtomicInteger spareIds) {
    List<StructField> fields = new ArrayList<>();
    for (Column column : columns) {
      StructField field = field(stored, column.name());
      DataType type = type(column, field.getDataType(), ids, spareIds);
      FieldMetadata.Builder metadata = FieldMetadata.builder();
      if (ids
          && field.getMetadata().get(ColumnMapping.COLUMN_MAPPING_ID_KEY) instanceof Number id) {
        metadata.putLong(ColumnMapping.PARQUET_FIELD_ID_KEY, id.longValue());
        FieldMetadata.Builder inner = FieldMetadata.builder();
        numberElements(physicalName(field), type, inner, spareIds);
        metadata.putFieldMetadata(
            ColumnMapping.PARQUET_FIELD_NESTED_IDS_METADATA_KEY, inner.build());
      }
      fields.add(new StructField(physicalName(field), type, true, metadata.build()));
    }
    return new StructType(fields);
  }

  private static void numberElements(
      String path, DataType type, FieldMetadata.Builder ids, AtomicInteger spareIds) {
    BiConsumer<String, DataType> number =
        (step, inner) -> {
          ids.putLong(path + step, spareIds.getAndDecrement());
          numberElements(path + step, inner, ids, spareIds);
        };
    if (type instanceof ArrayType array) {
      number.accept(".element", array.getElementType());
    } else if (type instanceof MapType map) {
      number.accept(".key", map.getKeyType());
      number.accept(".value", map.getValueType());
    }
  }

  private DataType type(Column column, DataType stored, boolean ids, AtomicInteger spareIds) {
    List<Column> inside = column.inside();
    if (stored instanceof StructType struct) {
      return struct(inside, struct, ids, spareIds);
    } else if (stored instanceof ArrayType array) {
      return new ArrayType(
          type(inside.get(0), array.getElementType(), ids, spareIds), array.containsNull());
    } else if (stored instanceof MapType map) {
      return new MapType(
          type(inside.get(0), map.getKeyType(), ids, spareIds),
          type(inside.get(1), map.getValueType(), ids, spareIds),
          map.isValueContainsNull());
    } else if (stored instanceof VariantType) {
      // Kernel has no writer for it, but in a file it is just this struct.
      return new StructType(
          Stream.of("value", "metadata")
              .map(
                  name ->
                      new StructField(
                          name,
                          BinaryType.BINARY,
                          false,
                          ids
                              ? FieldMetadata.builder()
                                  .putLong(
                                      ColumnMapping.PARQUET_FIELD_ID_KEY,
                                      spareIds.getAndDecrement())
                                  .build()
                              : FieldMetadata.empty()))
              .toList());
    }
    return stored instanceof StringType ? StringType.STRING : stored;
  }

  private String physicalName(StructField field) {
    return !mapping.equals("none")
            && field.getMetadata().get(ColumnMapping.COLUMN_MAPPING_PHYSICAL_NAME_KEY)
                instanceof String name
        ? name
        : field.getName();
  }

  private static StructField field(StructType struct, String name) {
    int at = struct.indexOf(name);
    return at >= 0
        ? struct.at(at)
        : struct.fields().stream()
            .filter(field -> field.getName().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow();
  }
}
