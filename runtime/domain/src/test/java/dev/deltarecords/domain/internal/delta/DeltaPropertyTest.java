package dev.deltarecords.domain.internal.delta;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.TableProperties;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeltaPropertyTest {
  @ParameterizedTest
  @CsvSource({
    "delta.appendOnly, true, KERNEL, ",
    "delta.columnMapping.mode, id, KERNEL, columnMapping",
    "delta.columnMapping.mode, none, KERNEL, ",
    "delta.enableChangeDataFeed, true, KERNEL, changeDataFeed",
    "delta.enableInCommitTimestamps, true, KERNEL, inCommitTimestamp",
    "delta.enableIcebergCompatV2, true, SPARK, icebergCompatV2",
    "delta.isolationLevel, Serializable, KERNEL, ",
    "delta.isolationLevel, WriteSerializable, DATABRICKS, ",
    "delta.targetFileSize, 1gb, DATABRICKS, ",
    "delta.feature.anything, supported, SPARK, anything",
    "delta.unknown, true, SPARK, ",
    "team, a, KERNEL, "
  })
  void aSettingNeedsAnEngineAndMayBringAFeature(
      String key, String value, DeltaProperty.Support support, String feature) {
    assertThat(DeltaProperty.supportOf(key, value)).isEqualTo(support);
    assertThat(Features.enabledBy(key, value)).isEqualTo(Optional.ofNullable(feature));
  }

  /** One more key here would make {@code build()} refuse a table that a shipped jar declares. */
  @Test
  void theKeysOfTheFirstReleaseAreAClosedList() {
    assertThat(DeltaProperty.all()).filteredOn(DeltaProperty::isFromFirstRelease).hasSize(27);
  }

  @Test
  void everyPropertyIsFoundByItsExactKeyOnly() {
    assertThat(DeltaProperty.all())
        .isNotEmpty()
        .allSatisfy(
            property -> {
              assertThat(DeltaProperty.named(property.key())).containsSame(property);
              assertThat(DeltaProperty.named(property.key().replace("delta.", "Delta."))).isEmpty();
            });
  }

  @Test
  void thePublicListOfKeysToDeclareComesFromTheCatalogue() {
    assertThat(DeltaProperty.all())
        .filteredOn(DeltaProperty::mustBeDeclared)
        .map(DeltaProperty::key)
        .hasSize(6)
        .hasSameElementsAs(TableProperties.MUST_BE_DECLARED);
  }

  @Test
  void aWriterVersionImpliesTheFeaturesUpToIt() {
    assertThat(Features.impliedBy(1)).isEmpty();
    assertThat(Features.impliedBy(3))
        .containsExactly("appendOnly", "invariants", "checkConstraints");
    assertThat(Features.impliedBy(6)).hasSize(7).endsWith("columnMapping", "identityColumns");
  }
}
