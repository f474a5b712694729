package dev.deltarecords.checks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.InvalidDeclarationException;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * Builds tables at random, valid or not. It uses only the first release's API, so it also runs on
 * that release's classes.
 */
public final class RandomDeclarations implements IntFunction<String> {
  private static final String[] NAMES = {
    "id", "date", "year", "Value", "s", "m", "x", "a b", "_change_type", "half\ud83d"
  };
  private static final String[] TYPES = {
    "BIGINT",
    "STRING",
    "DATE",
    "TIMESTAMP",
    "VARIANT",
    "DECIMAL(40,2)",
    "ARRAY<STRUCT<a: INT>>",
    "MAP<STRUCT<a: INT, b: INT>, INT>",
    "STRUCT<a: INT NOT NULL, value: STRING>",
    "STRUCT<a: STRUCT<b: INT>>"
  };
  private static final String[] WORDS = {
    "id",
    "date",
    "year",
    "day",
    "s.a",
    "s.nope",
    "m.value",
    "x",
    "nope",
    "`nope`",
    "1",
    "'text'",
    "NULL",
    "current_date",
    "user",
    "(# + #)",
    "# > #",
    "# AND #",
    "CAST(# AS DATE)",
    "extract(year FROM #)",
    "year(#)",
    "exists(#, x -> #)",
    "#:path",
    "#::int",
    "nullif(#, #)",
    "timestampadd(DAY, #, #)",
    "CASE WHEN # THEN # END",
    "# IN (#, #)",
    "# #",
    "INTERVAL 1 day",
    "rand()"
  };
  private static final String[] KEYS = {
    "delta.columnMapping.mode",
    "delta.enableChangeDataFeed",
    "delta.logRetentionDuration",
    "delta.deletedFileRetentionDuration",
    "delta.dataSkippingStatsColumns",
    "delta.dataSkippingNumIndexedCols",
    "delta.checkpointInterval",
    "delta.appendonly",
    "delta.sampleRetentionDuration",
    "delta.enableVariantShredding",
    "delta.rowTracking.materializedRowIdColumnName",
    "delta.feature.clustering",
    "delta.autoOptimize",
    "own"
  };
  private static final String[] VALUES = {
    "name",
    "true",
    "True",
    "7",
    "-1",
    "id",
    "id,",
    "s.a id",
    "supported",
    "30 days",
    "interval 5 nanoseconds",
    "interval 9999999999 days",
    "half\ud83d"
  };

  /** Returns what {@code build()} throws for this seed's table; empty if it accepts it. */
  @Override
  public String apply(int seed) {
    Random random = new Random(seed * 7_919L);
    DesiredTable.Builder table =
        DesiredTable.builder(TableName.parse("dev.s.t")).comment(pick(random, NAMES));
    for (String name : NAMES) {
      if (random.nextInt(name.matches("\\w+") ? 2 : 8) == 0) {
        Column column =
            Column.of(name, DataType.parse(pick(random, TYPES))).withNullable(random.nextBoolean());
        table.column(
            switch (random.nextInt(10)) {
              case 0 -> column.withDefaultValue(expression(random, 2));
              case 1 -> column.withGeneratedAs(expression(random, 2));
              default -> column;
            });
      }
    }
    switch (random.nextInt(5)) {
      case 0, 1 -> table.check("c", expression(random, 3));
      case 2 -> table.property(pick(random, KEYS), pick(random, VALUES));
      case 3 -> table.absentProperties(pick(random, KEYS));
      default -> table.dropped(pick(random, NAMES) + ".key.c");
    }
    try {
      DesiredTable unused = table.build();
      return "";
    } catch (InvalidDeclarationException e) {
      return e.getMessage();
    }
  }

  private static String expression(Random random, int depth) {
    return Pattern.compile("#")
        .matcher(pick(random, WORDS))
        .replaceAll(hole -> depth == 0 ? "id" : expression(random, depth - 1));
  }

  private static String pick(Random random, String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
