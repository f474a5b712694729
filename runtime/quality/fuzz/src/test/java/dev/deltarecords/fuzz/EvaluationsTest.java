package dev.deltarecords.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EvaluationsTest {
  private static String nested(int innermost) {
    return Evaluations.text(List.of(Map.of("k", new Object[] {new byte[] {(byte) innermost}})));
  }

  @Test
  void answersAreComparedByAllTheirContent() {
    assertThat(nested(1)).isEqualTo(nested(1)).isNotEqualTo(nested(2));
  }

  @Test
  void anExpressionWithANestedResultIsNoFinding() {
    assertThat(Evaluations.expression("array(named_struct('q', r, 'w', map('a', x)))")).isTrue();
  }
}
