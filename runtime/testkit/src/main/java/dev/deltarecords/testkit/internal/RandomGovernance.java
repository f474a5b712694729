package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Draws two releases of a table, which differ in masks, filter, grants, tags and columns together.
 */
final class RandomGovernance {
  /** The functions that the releases use, as {@code CREATE FUNCTION} has them after the schema. */
  static final List<String> FUNCTIONS =
      List.of(
          "mask(v STRING) RETURNS STRING RETURN v",
          "mask_by(v STRING, k STRING) RETURNS STRING RETURN v",
          "filter() RETURNS BOOLEAN RETURN true",
          "filter_by(k STRING) RETURNS BOOLEAN RETURN true");

  static final List<String> PRINCIPALS = List.of("ann", "bob");
  private static final List<String> COLUMNS = List.of("a", "b", "c", "n");

  final DesiredTable older;
  final DesiredTable newer;
  private final Random random;
  private final TableName name;

  /**
   * Whether rows are rewritten. That rules out a row filter, so the other half draws more of those.
   */
  private final boolean fills;

  /** The revision of the release whose table has a tag; 0 for neither. */
  private final int taggedRevision;

  RandomGovernance(long seed, TableName name) {
    // Neighbouring seeds would start with nearly the same draws.
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.name = name;
    this.fills = seed % 2 == 0;
    this.taggedRevision = Math.floorMod(seed, 3);
    this.older = older();
    this.newer = newer();
  }

  private DesiredTable.Builder table(int revision) {
    DesiredTable.Builder table =
        DesiredTable.builder(name)
            .column(Column.of("id", ScalarType.BIGINT).notNull())
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .revision(revision);
    if (revision == taggedRevision) {
      table.tag("restricted", "");
    }
    for (String principal : PRINCIPALS) {
      if (chance(60)) {
        table.grant(
            new Grant(
                principal,
                pick(
                    List.of(
                        List.of(),
                        List.of("SELECT"),
                        List.of("MODIFY"),
                        List.of("SELECT", "MODIFY"),
                        List.of(Grant.ALL_PRIVILEGES),
                        List.of(Grant.ALL_PRIVILEGES, "SELECT", "MANAGE")))));
      }
    }
    return table;
  }

  private DesiredTable older() {
    DesiredTable.Builder table = table(1);
    boolean checked = chance(20);
    for (String column : COLUMNS) {
      Column plain =
          tagged(Column.of(column, column.equals("n") ? ScalarType.INT : ScalarType.STRING));
      table.column(
          !checked && chance(fills ? 15 : 35) ? plain.withMask(policy("mask", "id")) : plain);
    }
    if (checked) {
      table.check("positive", "id > 0");
    } else if (chance(fills ? 10 : 65)) {
      table.rowFilter(policy("filter", "id"));
    }
    return table.build();
  }

  private DesiredTable newer() {
    DesiredTable.Builder table = table(2);
    for (Column old : older.columns().subList(1, older.columns().size())) {
      // Most changes to a masked column are refused, and a refusal tests little.
      int odds = old.mask().isPresent() ? 4 : 18;
      if (chance(odds)) {
        table.dropped(old.name());
        continue;
      }
      Column column = chance(30) ? tagged(old.withTags(Map.of())) : old;
      if (chance(odds / 2)) {
        column = column.withName(old.name() + "2").withRenamedFrom(old.name());
      }
      if (old.name().equals("n") && chance(fills ? 2 * odds : 2)) {
        column = column.withType(ScalarType.STRING).withConvertedFrom("INT").withConvertedBy("n");
      }
      table.column(
          chance(old.mask().isPresent() ? 70 : 12) ? remasked(column.withoutMask()) : column);
    }
    for (String added : List.of("x", "y")) {
      if (chance(fills ? 45 : 20)) {
        Column column = tagged(Column.of(added, ScalarType.STRING));
        column =
            chance(fills ? 80 : 5)
                ? column.withBackfill(pick(COLUMNS)).withNullable(chance(50))
                : column;
        table.column(chance(50) ? column.withMask(policy("mask", "id")) : column);
      }
    }
    if (chance(fills ? 8 : 60)) {
      table.rowFilter(policy("filter", "id"));
    } else if (chance(40)) {
      table.removedRowFilter(policy("filter", "id").function());
    }
    return (chance(fills ? 15 : 4) ? table.check("positive", "id > -1") : table).build();
  }

  private Column remasked(Column column) {
    AccessPolicy mask = policy("mask", chance(90) ? "id" : column.name());
    return pick(
        List.of(
            column,
            column.withMask(mask),
            column.withMask(mask),
            column.withRemovedMask(mask.function())));
  }

  private Column tagged(Column column) {
    Column tagged = chance(40) ? column.withTag("pii", pick(List.of("low", "high"))) : column;
    return chance(15) ? tagged.withTag("secret", "") : tagged;
  }

  private AccessPolicy policy(String kind, String argument) {
    String function = name.schema() + "." + kind;
    return chance(50) ? AccessPolicy.of(function) : AccessPolicy.of(function + "_by", argument);
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
