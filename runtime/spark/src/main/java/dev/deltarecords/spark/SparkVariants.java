package dev.deltarecords.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import org.apache.spark.types.variant.Variant;
import org.apache.spark.types.variant.VariantBuilder;
import org.apache.spark.unsafe.types.VariantVal;

/** Converts between JSON text and Spark's variants. It loads only on Spark 4. */
final class SparkVariants {
  private SparkVariants() {}

  static Object of(String json) {
    try {
      Variant variant = VariantBuilder.parseJson(json, false);
      return new VariantVal(variant.getValue(), variant.getMetadata());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String json(Object variant) {
    VariantVal value = (VariantVal) variant;
    return new Variant(value.getValue(), value.getMetadata()).toJson(ZoneOffset.UTC);
  }
}
