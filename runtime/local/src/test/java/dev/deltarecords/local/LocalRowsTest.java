package dev.deltarecords.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.Entries.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("StreamToIterable") // Rows that can be gone through only once are the point.
class LocalRowsTest {
  @TempDir Path root;

  private Rows<Entry> create(DesiredTable.Builder table) {
    LocalDelta.engine(root).sync(Tables.of(table.build()));
    return Entries.rows(root);
  }

  private List<Path> files(String folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.list(root.resolve("dev/s/t").resolve(folder))) {
      return all.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }

  private static Stream<Entry> entries(int count) {
    return IntStream.range(0, count).mapToObj(i -> new Entry(0, "w", i));
  }

  @Test
  void aBatchThatIsRefusedLateLeavesNoFile() throws IOException {
    Rows<Entry> rows = create(Entries.table().check("small", "batch < 20000"));
    assertThatThrownBy(() -> rows.append(entries(30_000)::iterator))
        .hasMessageContainingAll("row 20001", "CHECK small");
    assertThat(files("", ".parquet")).isEmpty();
    assertThat(files("_delta_log", ".json")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void filesThatCannotMatchAreNotOpened(boolean partitioned) throws IOException {
    Rows<Entry> rows =
        create(partitioned ? Entries.table().partitionedBy("batch") : Entries.table());
    rows.append(List.of(new Entry(0, "a", 1)));
    Files.delete(files("", ".parquet").get(0));
    rows.append(List.of(new Entry(0, "b", 2)));
    for (String filter :
        List.of(
            "batch > 1",
            "2 <= batch",
            "batch IN (2, 3) OR batch < -1",
            "writer = 'b' AND length(writer) = 1",
            "batch BETWEEN 2 AND 9")) {
      try (Stream<Entry> found = rows.stream(filter)) {
        assertThat(found).as(filter).containsExactly(new Entry(2, "b", 2));
      }
    }
    for (String filter :
        List.of(
            "batch >= 1", "batch > 1 OR length(writer) = 1", "NOT batch = 2", "writer <= 'a'")) {
      assertThatThrownBy(() -> rows.stream(filter).toList())
          .as(filter)
          .isInstanceOf(ReadException.class)
          .hasMessageContaining(".parquet");
    }
  }

  @Test
  void aCheckpointStandsForTheCommitsBeforeIt() throws IOException {
    Rows<Entry> rows =
        create(
            Entries.table()
                .check("small", "batch < 100")
                .property("delta.checkpointInterval", "3"));
    for (int batch = 0; batch < 5; batch++) {
      rows.appendOnce("w" + batch, 1, List.of(new Entry(0, "w", batch)));
    }
    for (Path commit : files("_delta_log", "01.json")) {
      Files.delete(commit);
    }
    assertThat(files("_delta_log", ".checkpoint.parquet")).isNotEmpty();
    assertThat(rows.appendOnce("w0", 1, List.of(new Entry(0, "w", 0)))).isFalse();
    assertThat(rows.toList()).extracting(Entry::id).containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L);
  }

  /**
   * Changes the table when the last of many rows is asked for, long after the append has read it.
   */
  private Iterable<Entry> overtakenBy(DesiredTable.Builder change) {
    return entries(12_000)
            .map(
                entry -> {
                  if (entry.batch() == 11_999) {
                    create(change);
                  }
                  return entry;
                })
        ::iterator;
  }

  @Test
  void aChangeThatTheRowsDoNotDependOnDoesNotStopThem() {
    Rows<Entry> rows = create(Entries.table());
    rows.append(overtakenBy(Entries.table().comment("New.")));
    assertThat(rows.toList()).hasSize(12_000);
  }

  @Test
  void rowsDoNotSlipPastACheckThatIsAddedMeanwhile() throws IOException {
    Rows<Entry> rows = create(Entries.table());
    assertThatThrownBy(() -> rows.append(overtakenBy(Entries.table().check("small", "batch < 5"))))
        .hasMessageContaining("The table changed");
    assertThat(rows.toList()).isEmpty();
    assertThat(files("", ".parquet")).isEmpty();
  }

  @Test
  void aFileThatCannotBeWrittenFailsTheAppendWithItsCause() throws IOException {
    Rows<Entry> rows = create(Entries.table().partitionedBy("writer"));
    Path folder = root.resolve("dev/s/t");
    Stream<Entry> losingTheFolder =
        entries(12_000)
            .filter(
                entry ->
                    entry.batch() < 11_999
                        || folder.toFile().renameTo(root.resolve("away").toFile()));

    assertThatThrownBy(() -> rows.append(losingTheFolder::iterator))
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll(
            "Nothing was appended", "could not be written", "NoSuchFileException");
  }

  @Test
  void aStreamThatIsClosedDoesNotGoOnWithTheNextFile() {
    Rows<Entry> rows = create(Entries.table());
    rows.append(entries(2).toList());
    rows.append(entries(2).toList());
    Iterator<Entry> escaped;
    try (Stream<Entry> all = rows.stream()) {
      escaped = all.iterator();
      escaped.next();
    }

    assertThatThrownBy(escaped::next).hasMessageContaining("closed");
  }

  @Test
  void aFlippedBitIsAnErrorAndNotAnotherValue() throws IOException {
    Rows<Entry> rows = create(Entries.table());
    rows.append(List.of(new Entry(0, "needle", 1)));
    Path file = files("", ".parquet").get(0);
    Files.writeString(
        file, Files.readString(file, ISO_8859_1).replace("needle", "neddle"), ISO_8859_1);

    assertThatThrownBy(rows::toList).isInstanceOf(ReadException.class).hasMessageContaining("CRC");
  }
}
