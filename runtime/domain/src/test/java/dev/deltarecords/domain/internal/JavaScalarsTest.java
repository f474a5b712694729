package dev.deltarecords.domain.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JavaScalarsTest {
  @ParameterizedTest
  @EnumSource(value = ScalarType.class, mode = EnumSource.Mode.EXCLUDE, names = "VARIANT")
  void theJavaTypeWrittenForAColumnReadsBackAsThatColumn(ScalarType type) {
    assertThat(JavaScalars.columnType(JavaScalars.reference(type))).contains(type);
  }

  @Test
  void aVariantIsWrittenAsAStringAndReadFromAJsonNode() {
    assertThat(JavaScalars.simpleReference(ScalarType.VARIANT)).isEqualTo("String");
    assertThat(JavaScalars.columnType("tools.jackson.databind.JsonNode"))
        .contains(ScalarType.VARIANT);
    assertThat(JavaScalars.columnType("java.lang.Object")).isEmpty();
  }

  @Test
  void onlyBooleansAndBinaryNumbersHavePrimitives() {
    assertThat(Stream.of(ScalarType.values()).flatMap(type -> JavaScalars.primitive(type).stream()))
        .containsExactly("boolean", "byte", "short", "int", "long", "float", "double");
    assertThat(JavaScalars.primitive(new DecimalType(9, 0))).isEmpty();
    assertThat(JavaScalars.columnType("long")).contains(ScalarType.BIGINT);
  }
}
