package dev.deltarecords.domain.internal.delta;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "interval 1 week, 604800000000",
    "2 DAYS -1 hour, 169200000000",
    "1 minute 1.5 seconds, 61500000",
    "3 milliseconds 4 microsecond, 3004",
    "1 year -12 months, 0",
    "-.5 second 1 second, 500000"
  })
  void readsWhatDeltaReads(String text, long micros) {
    assertThat(Durations.micros(text)).hasValue(micros);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "interval",
        "7",
        " days",
        "1 month",
        "1 year",
        "-1 day",
        "1.5 days",
        "5 nanoseconds",
        "9999999999 days",
        "99999999999999999999 seconds",
        "1 day,"
      })
  void refusesWhatDeltaRefuses(String text) {
    assertThat(Durations.micros(text)).isEmpty();
  }
}
