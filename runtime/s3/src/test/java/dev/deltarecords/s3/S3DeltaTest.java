package dev.deltarecords.s3;

import static dev.deltarecords.s3.Entries.commented;
import static dev.deltarecords.s3.Entries.rows;
import static dev.deltarecords.s3.Entries.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.s3.Entries.Entry;
import dev.deltarecords.s3.fixtures.S3Server;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("StreamToIterable") // The rows are too large to hold.
class S3DeltaTest extends OnRelay {
  private String planned(Tables tables) {
    return direct.plan(tables).render().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource({
    "https://lake/x, form s3://bucket/prefix",
    "lake/x, form s3://bucket/prefix",
    "s3:///x, form s3://bucket/prefix",
    "s3://127.0.0.1:9000/lake, AWS_ENDPOINT_URL",
    "s3://lake/a/../b, empty part",
    "s3://lake//b, empty part",
    "s3://lake/x?secret=hunter2, no options",
    "s3://key:hunter2@lake/x, must not hold credentials",
    "s3a://key:hunter2/more@lake/x, must not hold credentials",
    "https://key:hunter2@lake/x, must not hold credentials"
  })
  void aBadRootIsRefused(URI bad, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> S3Delta.engine(client, bad))
        .withMessageContaining(message)
        .withMessageNotContaining("hunter2");
  }

  @Test
  void s3aIsTheSamePlaceAndClosingLeavesTheCallersClientOpen() {
    try (Engine other =
        S3Delta.engine(client, URI.create(root.toString().replace("s3:", "s3a:") + "/"))) {
      assertThat(other.sync(commented("t", "a")).toJson()).doesNotContain("s3a:");
    }
    assertThat(files(".json")).containsExactly("dev/s/t/_delta_log/00000000000000000000.json");
    assertThat(relayed.plan(commented("t", "a")).render()).contains("unchanged");
  }

  @Test
  void foldersInAnotherCaseAreFoundAndTwinsAreRefused() {
    direct.sync(Tables.of(table("t").comment("a").location(root + "/Dev/S/T").build()));
    direct.sync(commented("t", "b"));
    direct.sync(commented("u", "b"));
    rows(direct, "t").append(List.of(new Entry("x")));
    assertThat(files("")).allMatch(file -> file.matches("Dev/S/(T|u)/.*"));
    assertThat(direct.inspect(List.of(SchemaName.parse("dev.s"))).tables()).hasSize(2);
    S3Server.write(root, "DEV/s/t/file", "");
    assertThat(planned(commented("t", "b"))).contains("differ only by case");
  }

  @Test
  void aFolderWithOtherFilesIsNotTakenOver() {
    S3Server.write(root, "dev/s/t/year=2026/part-0.parquet", "");
    assertThat(planned(commented("t", "a"))).contains("holds files but no Delta log");
  }

  @Test
  void aRefusalThatItSharesWithTheLocalBackendNamesS3() {
    direct.sync(commented("t", ""));
    assertThat(planned(Tables.of(table("t").property("delta.enableRowTracking", "true").build())))
        .contains("The local and S3 backends cannot");
  }

  @Test
  void aLocationOutsideS3IsRefused() {
    assertThat(planned(Tables.of(table("t").location("/data/t").build())))
        .contains("s3://bucket/prefix", "--location FROM=TO");
  }

  @Test
  void nothingIsBuiltOnACommitThatIsCutShort() {
    direct.sync(commented("t", "a"));
    S3Server.write(root, files(".json").get(0), "{\"commitInfo\":{");
    assertThat(Entries.sync(direct, commented("t", "b")).render().replaceAll("\\s+", " "))
        .contains("cut short");
    assertThat(files(".json")).hasSize(1);
  }

  /** Gives rows of 4 kB that do not compress, the same each time. */
  private static Stream<Entry> noise(int rows) {
    Random random = new Random(1);
    return Stream.generate(
            () -> {
              byte[] noise = new byte[3000];
              random.nextBytes(noise);
              return new Entry(Base64.getEncoder().encodeToString(noise));
            })
        .limit(rows);
  }

  /** With -Ds3.rows=200000 and a small heap, it shows that memory does not grow with the rows. */
  @Test
  void rowsStreamInAndOutInParts() {
    int rows = Integer.getInteger("s3.rows", 3000);
    direct.sync(commented("t", ""));
    rows(direct, "t").append(() -> noise(rows).iterator());
    try (Stream<Entry> read = rows(relayed, "t").stream()) {
      assertThat(read.mapToLong(Entry::hashCode).sum())
          .isEqualTo(noise(rows).mapToLong(Entry::hashCode).sum());
    }
    assertThat(relay.takeRequests())
        .filteredOn(line -> line.endsWith(".parquet"))
        .hasSizeBetween(3, rows / 200);
  }
}
