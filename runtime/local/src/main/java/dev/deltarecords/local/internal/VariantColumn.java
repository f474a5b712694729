package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.variant.ImmutableMetadata;
import org.apache.parquet.variant.VariantBuilder;
import org.apache.parquet.variant.VariantConverters;
import org.jspecify.annotations.Nullable;

/** Reads a {@code VARIANT}, shredded or not, as JSON text. */
final class VariantColumn extends GroupConverter {
  private final GroupType schema;
  private final GroupConverter fields;
  private final Consumer<Object> sink;
  private @Nullable ByteBuffer metadata;
  private @Nullable VariantBuilder builder;

  VariantColumn(GroupType stored, Consumer<Object> sink) {
    // The other fields cannot be read before the metadata, wherever the file has it.
    this.schema =
        stored.withNewFields(
            stored.getFields().stream()
                .sorted(Comparator.comparing(field -> !field.getName().equals("metadata")))
                .toList());
    this.sink = sink;
    this.fields =
        VariantConverters.newVariantConverter(
            schema,
            bytes -> {
              metadata = bytes;
              builder = new VariantBuilder(new ImmutableMetadata(bytes));
            },
            step -> step.accept(requireNonNull(builder)));
  }

  /** Returns the fields in the order in which they must be read. */
  GroupType schema() {
    return schema;
  }

  @Override
  public Converter getConverter(int index) {
    return fields.getConverter(index);
  }

  @Override
  public void start() {
    builder = null;
    fields.start();
  }

  @Override
  public void end() {
    fields.end();
    requireNonNull(builder).appendNullIfEmpty();
    sink.accept(Variants.decode(builder.encodedValue(), requireNonNull(metadata)));
  }
}
