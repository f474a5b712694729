package dev.deltarecords.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.lineage.LineageException;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Feeds the readers that start from a folder: a Delta table's rows, and recorded jobs. */
final class Folders {
  private static final DesiredTable TABLE =
      DesiredTable.builder(Declarations.ORDERS)
          .columns(
              Declarations.columns(
                  """
              id: BIGINT NOT NULL, day: DATE, at: TIMESTAMP, total: DECIMAL(12,2), extra: VARIANT,
              lines: ARRAY<STRUCT<sku: STRING, counts: MAP<STRING, INT>>>"""))
          .partitionedBy("day")
          .property(TableProperties.COLUMN_MAPPING_MODE, "name")
          .build();
  private static final RowType<Order> ORDER = RowType.of(Order.class, TABLE);
  private static final String DATA = "data.parquet";
  private static final Path SCRATCH = scratch();
  private static final Sample SAMPLE = sample();

  record Order(
      long id, LocalDate day, Instant at, BigDecimal total, String extra, List<Line> lines) {}

  record Line(String sku, Map<String, Integer> counts) {}

  /** A table's actions as one JSON array, so that edits reach inside each, and its data file. */
  private record Sample(ByteBuffer log, ByteBuffer data) {}

  private Folders() {}

  static byte[] sampleLog() {
    return SAMPLE.log().array();
  }

  static byte[] sampleData() {
    return SAMPLE.data().array();
  }

  static boolean rows(byte[] log, byte[] data) {
    JsonNode actions = Documents.tree(log);
    write("fuzzed/dev/s/orders/" + DATA, data);
    write(
        "fuzzed/dev/s/orders/_delta_log/" + "0".repeat(20) + ".json",
        actions.isArray()
            ? actions.valueStream().map(JsonNode::toString).collect(joining("\n")).getBytes(UTF_8)
            : log);
    try (Engine engine = LocalDelta.engine(SCRATCH.resolve("fuzzed"))) {
      Findings.requireEqual(false, engine.plan(Tables.of(TABLE)).render().isBlank());
      // The filter brings in the statistics.
      try (Stream<Order> rows =
          engine.rows(ORDER).stream("id > 0 AND total < 100 AND day < date(at)")) {
        return rows.toList().size() == 1;
      }
    } catch (ReadException | RowException refusal) {
      return false;
    }
  }

  static boolean job(byte[] json) {
    Path folder = requireNonNull(write("jobs/job.json", json).getParent());
    Optional<Jobs> jobs =
        Findings.unlessRefused(
                LineageException.class,
                () ->
                    Findings.unlessRefused(IllegalArgumentException.class, () -> Jobs.load(folder)))
            .flatMap(Function.identity());
    jobs.ifPresent(Folders::gate);
    return jobs.isPresent();
  }

  /** Plans a rename, a drop and an addition on a table that the seeds read. */
  private static void gate(Jobs jobs) {
    TableName name = TableName.parse("dev.shop.categories");
    InMemoryCatalog catalog = new InMemoryCatalog();
    catalog.put(
        ObservedTable.builder(name)
            .columns(Declarations.columns("id: INT, name: STRING"))
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .build());
    DesiredTable changed =
        DesiredTable.builder(name)
            .column(Column.of("label", ScalarType.STRING).withRenamedFrom("name"))
            .column(Column.of("more", ScalarType.INT))
            .dropped("id")
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .build();
    SyncReport report =
        catalog.engine().withParallelism(1).withRule(jobs.strictRule()).plan(Tables.of(changed));
    Findings.requireEqual(false, (report.render() + jobs.review(report).render()).isBlank());
  }

  private static Sample sample() {
    Engine engine = LocalDelta.engine(SCRATCH.resolve("sample"));
    engine.sync(Tables.of(TABLE));
    engine
        .rows(ORDER)
        .append(
            List.of(
                new Order(
                    1,
                    LocalDate.EPOCH,
                    Instant.parse("2026-03-02T10:00:00Z"),
                    new BigDecimal("9.50"),
                    "{\"a\":[1,\"b\",2.5]}",
                    List.of(new Line("x", Map.of("k", 1))))));
    ArrayNode log = JsonNodeFactory.instance.arrayNode();
    byte[] data = {};
    try (Stream<Path> files = Files.walk(SCRATCH.resolve("sample"))) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().endsWith(".json")) {
          Files.readAllLines(file).forEach(line -> log.add(Documents.tree(line.getBytes(UTF_8))));
        } else if (file.toString().endsWith(".parquet")) {
          data = Files.readAllBytes(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ((ObjectNode) log.findValue("add")).put("path", DATA);
    return new Sample(ByteBuffer.wrap(log.toString().getBytes(UTF_8)), ByteBuffer.wrap(data));
  }

  private static Path write(String name, byte[] content) {
    Path file = SCRATCH.resolve(name);
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      return Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path scratch() {
    try {
      return Files.createTempDirectory(
          Path.of(System.getProperty("project.root"), "runtime/quality/fuzz/target"), "scratch");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
