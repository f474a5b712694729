package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static scala.jdk.javaapi.CollectionConverters.asJava;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.delta.DeltaConfig;
import org.apache.spark.sql.delta.DeltaConfigs;
import org.apache.spark.sql.delta.util.DeltaSqlParserUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Delta's own parser judges which values a record may give each property. */
class PropertyValuesTest {
  private static final List<String> WORDS =
      List.of(
          "",
          " ",
          "true",
          "True",
          "FALSE",
          " true",
          "yes",
          "1",
          "0",
          "-1",
          "-2",
          "+7",
          "007",
          "1.0",
          "٣",
          "2147483647",
          "2147483648",
          "999999999",
          "1000000000",
          "1 ",
          "none",
          "name",
          "NAME",
          "Id",
          "classic",
          "V2",
          "v3",
          "auto",
          "LEGACY",
          "Serializable",
          "serializable",
          "WriteSerializable",
          "SnapshotIsolation",
          "iceberg",
          "ICEBERG",
          "hudi,iceberg",
          "iceberg,iceberg",
          "iceberg,",
          ",",
          ",hudi",
          "iceberg, hudi",
          "1.0.0",
          "2.12.0",
          "2.0.0",
          "0.5.0",
          "10.0.0",
          "1.5.0",
          "3.0.0",
          "2",
          "2.12",
          "v2",
          "interval 5 nanoseconds",
          "interval 9999999999 days",
          "30 days",
          "interval 1 month",
          "interval",
          "id,");
  private static final List<String> TIME =
      List.of(
          "interval ",
          "INTERVAL ",
          " ",
          " ",
          " ",
          "\t",
          "-",
          "+",
          "0",
          "1",
          "7",
          "12",
          ".",
          ".5",
          "1.123456789",
          "0.0000000001",
          "400000000",
          "9999999999",
          "9223372036854775807",
          " day",
          " days",
          " DAYS ",
          " week ",
          " hours ",
          " minute ",
          " second",
          " seconds ",
          " milliseconds",
          " microsecond ",
          " nanosecond",
          " month ",
          " year ",
          "s",
          "'");
  private static final List<String> NAMES =
      List.of(
          "a", "b1", "1b", "12", "1d", "1e3", "_", "é", "select", "`x y`", "`a``b`", "``", ",", ",",
          ", ", ".", " ", "-", ";", "#", "'s'", "/* c */", "(");

  private final Random random = new Random(12);

  @BeforeEach
  void activate() {
    SparkSession.setActiveSession(TestSpark.session());
  }

  static Stream<String> keys() {
    TestSpark.requireSupportedJava();
    return asJava(DeltaConfigs.getAllConfigs()).values().stream().map(DeltaConfig::key).sorted();
  }

  @ParameterizedTest
  @MethodSource("keys")
  void weAcceptJustWhatDeltaAccepts(String key) {
    if (DeltaProperty.isMaintainedByDelta(key)) {
      assertThat(DeltaProperty.named(key)).isEmpty();
      return;
    }
    DeltaProperty ours = DeltaProperty.named(key).orElseThrow();
    DeltaConfig<?> theirs =
        DeltaConfigs.getAllConfigs()
            .apply(key.substring("delta.".length()).toLowerCase(Locale.ROOT));
    Stream<String> drawn =
        key.endsWith("Duration")
            ? draw(TIME)
            : key.endsWith("StatsColumns") ? draw(NAMES) : Stream.empty();

    assertThat(Stream.concat(WORDS.stream(), drawn).distinct())
        .filteredOn(
            value ->
                (ours.values().accepts(value)
                        && DeltaProperty.supportOf(key, value) != DeltaProperty.Support.DATABRICKS)
                    != (catchThrowable(() -> theirs.apply(value)) == null))
        .as("values on which we differ")
        .isEmpty();
  }

  @Test
  void aListOfColumnsMeansWhatItMeansToDelta() {
    assertThat(
            draw(NAMES)
                .filter(
                    DeltaProperty.named(TableProperties.STATS_COLUMNS).orElseThrow().values()
                        ::accepts)
                .filter(value -> !value.isBlank()))
        .isNotEmpty()
        .allSatisfy(
            value ->
                assertThat(StatisticsColumns.parse(value))
                    .as(value)
                    .map(ColumnPath::parts)
                    .isEqualTo(
                        asJava(DeltaSqlParserUtils.parseMultipartColumnList(value).get()).stream()
                            .map(column -> List.copyOf(asJava(column.nameParts())))
                            .toList()));
  }

  private Stream<String> draw(List<String> pieces) {
    return Stream.generate(
            () ->
                Stream.generate(() -> pieces.get(random.nextInt(pieces.size())))
                    .limit(1 + random.nextInt(6))
                    .collect(joining()))
        .limit(3_000);
  }
}
