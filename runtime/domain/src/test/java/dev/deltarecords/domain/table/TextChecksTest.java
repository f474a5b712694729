package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextChecksTest {
  private static List<String> codes(DesiredTable.Builder table) {
    return table.build().errors().stream().map(Problem::code).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@comment #",
        "a INT / comment #",
        "a# INT",
        "s STRUCT<x: INT COMMENT '#'>",
        "a INT / tag k=#",
        "@tag #=v",
        "@property k=#",
        "@check c=id <> '#'",
        "a STRING / default '#'",
        "a STRING / generated '#'",
        "@location /#",
        "@key id as #",
        "@foreign id -> p(id) as #"
      })
  void halfACharacterIsRefusedAnywhereAndAWholeOneIsNot(String clause) {
    assertThat(codes(declaration("t", "id INT / not null;" + clause.replace("#", "\ud83d"))))
        .containsExactly("InvalidText");
    assertThat(codes(declaration("t", "id INT / not null;" + clause.replace("#", "\ud83d\ude00"))))
        .isEmpty();
  }

  @Test
  void aSchemaThatCouldNotBeReadBackIsRefused() {
    assertThat(
            codes(
                declaration("t", "")
                    .column(Column.of("a", ScalarType.INT).withComment("x".repeat(15_000_000)))))
        .isEmpty();
    assertThat(
            codes(
                declaration("t", "")
                    .column(Column.of("a", ScalarType.INT).withComment("\"".repeat(10_500_000)))))
        .containsExactly("TableTooLarge");
  }

  @ParameterizedTest
  @CsvSource({"100, 0", "101, 1", "300, 1"})
  void soIsOneThatIsNestedTooDeep(int depth, int errors) {
    DataType type = ScalarType.INT;
    for (int i = 0; i < depth; i++) {
      type = StructType.of(StructField.of("f", type));
    }
    assertThat(codes(declaration("t", "").column(Column.of("a", type)))).hasSize(errors);
  }
}
