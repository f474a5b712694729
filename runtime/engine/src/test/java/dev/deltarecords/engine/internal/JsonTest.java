package dev.deltarecords.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What other modules need of the reader, beyond what {@code SavedPlanTest} shows. */
class JsonTest {
  private final Json json =
      Json.parse(
          "{\"text\": \"x\", \"on\": true, \"off\": false, \"none\": null, \"map\": {\"b\": \"1\", \"a\": \"2\"}}",
          "The file");

  @Test
  void onlyAnAbsentOrNullValueFallsBack() {
    assertThat(Stream.of("text", "none", "absent"))
        .map(field -> json.get(field).textOr("-"))
        .containsExactly("x", "-", "-");
    assertThat(Stream.of("off", "none"))
        .map(field -> json.get(field).flagOr(true))
        .containsExactly(false, true);
    assertThat(json.get("on").flagOr(false)).isTrue();
    assertThat(json.get("none").textMap()).isEmpty();
    assertThatThrownBy(() -> json.get("text").flagOr(true)).hasMessageEndingWith("true or false.");
    assertThatThrownBy(() -> json.get("text").fields()).hasMessageEndingWith("an object.");
  }

  @Test
  void fieldsKeepTheirOrder() {
    assertThat(Json.writeCompact(json.get("map").textMap())).isEqualTo("{\"b\":\"1\",\"a\":\"2\"}");
  }

  @Test
  void anUnknownFieldIsRefusedWithTheNearestKnownOne() {
    assertThatThrownBy(() -> json.allowOnly("text", "on", "off", "none", "maps"))
        .hasMessage("The file is invalid: map is not a known field. Did you mean \"maps\"?");
  }

  @Test
  void onlyHalfASurrogatePairIsEscaped() {
    assertThat(Json.writeCompact("\ud800 😀")).isEqualTo("\"\\ud800 😀\"");
  }
}
