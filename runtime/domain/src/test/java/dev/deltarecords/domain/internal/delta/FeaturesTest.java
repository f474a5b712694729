package dev.deltarecords.domain.internal.delta;

import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeaturesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s STRUCT<a: INT>; n INT / default 1               | ''
          s STRUCT<a: INT NOT NULL>                         | invariants
          a INT; @unmodelled INVARIANT a=a > 0              | invariants
          a INT; @check c=a > 0                             | checkConstraints
          a BIGINT / identity                               | identityColumns
          a INT; @property delta.appendOnly=true            | appendOnly
          a INT; @property delta.enableChangeDataFeed=true  | changeDataFeed
          """)
  void aChangeOfMetadataAddsTheFeaturesThatTheTableUses(String table, String features) {
    assertThat(String.join(",", Features.usedBy(observed(table)))).isEqualTo(features);
  }
}
