package dev.deltarecords.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  @ParameterizedTest
  @CsvSource({"é, 1", "名, 2", "\u2e80, 2", "\ud7a3, 2", "ﬁ, 1", "🌀, 2"})
  void aWideCharacterTakesTwoCells(String character, int cells) {
    assertThat(Text.columns("", List.of(List.of(character, "|"), List.of("abc", "|"))))
        .containsExactly(character + " ".repeat(5 - cells) + "|", "abc  |");
  }

  @Test
  void aVeryLongCellDoesNotPushOtherRowsAside() {
    assertThat(Text.columns("", List.of(List.of("x".repeat(70), "|"), List.of("", "|"))))
        .map(line -> line.indexOf('|'))
        .containsExactly(72, 62);
  }

  @Test
  void aWrappedLineFillsAHundredCellsAtMost() {
    assertThat(Text.wrap("  ", "first\n" + "x".repeat(94) + " y z"))
        .map(String::length)
        .containsExactly(7, 100, 5);
  }

  @Test
  void controlCharactersAreSpeltOut() {
    assertThat(Text.visible("\t\r\n\u001b")).isEqualTo("\\t\\r\\n\\u001b");
  }

  @Test
  void fiveLinesAreQuotedWhole() {
    assertThat(Text.excerpt("1\n2\n3\n4\n5\n")).isEqualTo("1\n2\n3\n4\n5");
  }
}
