package dev.deltarecords.commands.internal.importer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifiersTest {
  @ParameterizedTest
  @CsvSource({
    "caches, Cache",
    "page_caches, PageCache",
    "niches, Niche",
    "tranches, Tranche",
    "headaches, Headache",
    "batches, Batch",
    "beaches, Beach",
    "coaches, Coach",
    "boxes, Box",
    "addresses, Address",
    "categories, Category",
    "cities, City",
    "ties, Tie",
    "calories, Calorie",
    "movies, Movie",
    "heroes, Hero",
    "shoes, Shoe",
    "waltzes, Waltz",
    "sizes, Size",
    "user_ids, UserId",
    "orders, Order",
    "indices, Indices",
    "device_gps, DeviceGps",
    "camera_lens, CameraLens",
    "status, Status"
  })
  void aRecordIsNamedForOneRow(String table, String record) {
    assertThat(new Identifiers().table(table)).isEqualTo(record);
  }
}
