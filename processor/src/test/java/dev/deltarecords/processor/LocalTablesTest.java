package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalTablesTest {
  /** With no {@code @DeltaSchema} either, the compiler sees no annotation to process. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "void m() { %s }",
        "static { %s }",
        "Runnable r = () -> { %s };",
        "Object o = new Object() { %s };",
        "void m() { class Local { %s } }"
      })
  void aTableInsideCodeIsAnError(String place) {
    String code = "class Records { " + place.formatted("\n@DeltaTable record A(int id) {}") + " }";

    assertThat(Compiled.of(Map.of("p/Records.java", Fixtures.inPackage("p", code))).messages())
        .singleElement(STRING)
        .startsWith("Records.java:2: error: [LocalTable]");
  }

  @Test
  void anotherAnnotationOfThatNameIsLeftAlone() {
    String code =
        "package p; class Records { @interface DeltaTable {} void m() { @DeltaTable record A(int id) {} } }";

    assertThat(Compiled.of(Map.of("p/Records.java", code)).messages()).isEmpty();
  }
}
