package dev.deltarecords.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.lineage.result.Lineage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What statements dumped by real Spark do with each column of {@code tgt (k, label, total)}. */
class RewriteTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          UNTOUCHED ASSIGNED UNTOUCHED   ; UPDATE tgt SET label = 'x' WHERE total > 0
          UNTOUCHED UNTOUCHED ASSIGNED   ; UPDATE tgt SET total = k
          RECOMPUTED UNTOUCHED UNTOUCHED ; UPDATE tgt SET k = k | 4
          UNTOUCHED UNTOUCHED RECOMPUTED ; UPDATE tgt SET total = CAST(total AS INT)
          ASSIGNED ASSIGNED ASSIGNED     ; MERGE INTO tgt USING emp ON k = id WHEN MATCHED THEN UPDATE SET label = name WHEN NOT MATCHED THEN INSERT (k, label, total) VALUES (id, name, bonus)
          UNTOUCHED UNTOUCHED RECOMPUTED ; MERGE INTO tgt USING emp ON k = id WHEN MATCHED AND bonus > 0 THEN UPDATE SET total = total + bonus WHEN MATCHED THEN UPDATE SET total = 0
          UNTOUCHED RECOMPUTED UNTOUCHED ; MERGE INTO tgt t USING tgt s ON t.k = s.k + 1 WHEN MATCHED THEN UPDATE SET label = s.label
          UNTOUCHED UNTOUCHED UNTOUCHED  ; MERGE INTO tgt USING emp ON k = id WHEN MATCHED THEN DELETE
          NONE NONE NONE                 ; INSERT INTO tgt SELECT * FROM tgt
          """)
  void eachColumnSaysWhetherItIsAssignedAndFromWhat(String expected, String sql) {
    Lineage lineage = Spark.lineage(sql);

    assertThat(lineage.columns())
        .map(column -> lineage.rewriteOf(column).name())
        .containsExactly(expected.split(" ", -1));
    Lineage saved = Lineages.analyze(lineage.toJson());
    assertThat(saved.columns())
        .map(column -> saved.rewriteOf(column).name())
        .containsExactly(expected.split(" ", -1));
  }
}
