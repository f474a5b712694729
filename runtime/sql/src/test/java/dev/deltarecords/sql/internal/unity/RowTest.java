package dev.deltarecords.sql.internal.unity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class RowTest {
  @Test
  void givesEveryCellAsTheDriverDoes() {
    assertThat(Row.of(Map.of("n", 1, "m", Map.of("k", "a\"b"))).cells())
        .isEqualTo(Map.of("n", "1", "m", "{\"k\":\"a\\\"b\"}"));
  }
}
