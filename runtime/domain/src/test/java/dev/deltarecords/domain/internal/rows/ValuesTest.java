package dev.deltarecords.domain.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.deltarecords.domain.type.DecimalType;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  private static final DecimalType PRICE = new DecimalType(4, 2);

  @ParameterizedTest
  @CsvSource({"99.99, 99.99", "-1.5, -1.50", "1.2300, 1.23", "0E+9, 0.00", "1E+1, 10.00"})
  void aDecimalThatFitsTakesTheScaleOfItsColumn(BigDecimal given, BigDecimal stored) {
    assertThat(Values.fit(given, PRICE, "price")).isEqualTo(stored);
  }

  @ParameterizedTest
  @ValueSource(strings = {"100", "100.00", "1.234", "1E+999999999", "1E-999999999"})
  void aDecimalIsNeverRoundedOrCut(BigDecimal given) {
    assertThatThrownBy(() -> Values.fit(given, PRICE, "price"))
        .hasMessageContaining("does not fit DECIMAL(4,2)");
  }

  static Stream<Arguments> pairs() {
    return Stream.of(
        arguments(0.0, -0.0, true),
        arguments(0f, -0f, true),
        arguments(Double.NaN, Double.NaN, true),
        arguments(1.0, 2.0, false),
        arguments(1.0, null, false),
        arguments(null, null, true),
        arguments(new byte[] {1}, new byte[] {1}, true),
        arguments(List.of(0.0), List.of(-0.0), true),
        arguments(List.of(1.0), List.of(2.0), false),
        arguments(List.of(1.0), List.of(1.0, 1.0), false),
        arguments(new Object[] {0.0}, new Object[] {-0.0}, true),
        arguments(new Object[] {1.0}, new Object[] {2.0}, false));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void valuesAreTheSameAsSqlSeesThem(Object left, Object right, boolean same) {
    assertThat(Values.same(left, right)).isEqualTo(same);
  }
}
