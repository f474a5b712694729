package dev.deltarecords.spark;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.testkit.internal.RandomTables;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Adds to {@link RandomTables} the edits that only a real Delta table can get wrong. */
final class RandomDeltaEdits {
  private static final List<String> PROPERTIES =
      List.of(
          "delta.appendOnly=true",
          "delta.appendOnly=false",
          "delta.enableChangeDataFeed=True",
          "delta.enableChangeDataFeed=false",
          "delta.enableDeletionVectors=true",
          "delta.enableDeletionVectors=false",
          "delta.enableInCommitTimestamps=true",
          "delta.enableInCommitTimestamps=false",
          "delta.enableRowTracking=false",
          "delta.checkpointPolicy=v2",
          "delta.checkpointPolicy=classic",
          "delta.checkpointInterval=3",
          "delta.logRetentionDuration=3 days",
          "delta.logRetentionDuration=10 weeks",
          "delta.deletedFileRetentionDuration=2 days",
          "delta.deletedFileRetentionDuration=interval 40 days",
          "delta.dataSkippingNumIndexedCols=1",
          "delta.dataSkippingNumIndexedCols=-1",
          "delta.feature.timestampNtz=supported",
          "delta.feature.changeDataFeed=supported",
          "delta.feature.typeWidening-preview=supported",
          "delta.feature.domainMetadata=supported",
          "delta.feature.columnMapping=supported",
          "delta.feature.variantShredding=supported",
          "delta.feature.checkConstraints=supported",
          "delta.randomizeFilePrefixes=true",
          "delta.checkpoint.writeStatsAsJson=false");
  private static final List<String> TYPES =
      List.of(
          "VARCHAR(3)",
          "CHAR(2)",
          "STRUCT<code: VARCHAR(3), n: INT>",
          "ARRAY<STRUCT<c: CHAR(1), f: FLOAT>>",
          "MAP<STRUCT<a: INT, b: INT>, INT>",
          "STRUCT<cents: INT NOT NULL, note: STRING>");

  private final Random random;
  private final RandomTables tables;

  RandomDeltaEdits(long seed) {
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.tables = new RandomTables(seed);
  }

  DesiredTable table(TableName name) {
    return edit(edit(edit(tables.table(name))));
  }

  /** Returns the table after several edits. */
  DesiredTable evolve(DesiredTable table) {
    DesiredTable next = table;
    if (random.nextInt(4) > 0) {
      next =
          unlessInvalid(
              table,
              table.toBuilder()
                  .property("delta.enableTypeWidening", "true")
                  .property(
                      "delta.columnMapping.mode",
                      table.hasColumnMapping()
                          ? table.properties().get("delta.columnMapping.mode")
                          : "name"));
    }
    return edit(tables.evolve(edit(tables.evolve(next))));
  }

  private DesiredTable edit(DesiredTable table) {
    DesiredTable.Builder next = table.toBuilder();
    Column column = pick(table.columns());
    switch (random.nextInt(7)) {
      case 0, 1, 2 -> {
        String[] setting = pick(PROPERTIES).split("=", 2);
        next.property(setting[0], setting[1]);
      }
      case 3 ->
          next.property(
              TableProperties.STATS_COLUMNS,
              SqlText.identifier(column.name())
                  + ","
                  + SqlText.identifier(pick(table.columns()).name()));
      case 4 ->
          next.column(Column.of("extra" + random.nextInt(1_000), DataType.parse(pick(TYPES))));
      case 5 -> {
        String key =
            pick(
                Stream.concat(
                        table.properties().keySet().stream(),
                        Stream.of(TableProperties.STATS_COLUMNS))
                    .toList());
        next.removeProperty(key).absentProperties(key);
      }
      default ->
          next.replaceColumns(
              table.columns().stream()
                  .map(
                      each ->
                          Nesting.mapAll(
                              each,
                              field ->
                                  field.type() instanceof CharType text
                                      ? field.withType(new CharType(text.length() + 1, true))
                                      : field))
                  .toList());
    }
    return unlessInvalid(table, next);
  }

  private static DesiredTable unlessInvalid(DesiredTable table, DesiredTable.Builder next) {
    return next.problems().stream().anyMatch(Problem::isError) ? table : next.build();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
