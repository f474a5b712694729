package dev.deltarecords.engine.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "null",
        "{\"a\": [1, \"😀\", {}]}",
        "12345678901234567890123456789012345678",
        "1e23",
        "1.0E-7",
        "1.0000000000000001e-1"
      })
  void jsonThatAVariantKeepsIsTaken(String json) {
    assertThatCode(() -> VariantText.check(json)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '                                     | empty
          1 2                                     | more than one value
          [1                                      | not valid JSON
          {"a": 1, "a": 2}                        | not valid JSON
          123456789012345678901234567890123456789 | rounded
          [1.00000000000000000001e0]              | rounded
          1.00000000000000000001E0                | rounded
          1e999                                   | rounded
          "\\ud83d"                               | surrogate
          {"\\ude00": 1}                          | surrogate
          """)
  void jsonThatItWouldChangeIsRefused(String json, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VariantText.check(json))
        .withMessageContaining(cause);
  }
}
