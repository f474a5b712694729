package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Draws valid declarations, and edits of them that may or may not be safe, from a seed. */
public final class RandomTables {
  private static final List<String> TEXTS =
      List.of(
          "", "", "Plain.", "it's \"quoted\" C:\\new", "two\nlines ${x}", "名前 \uD83D\uDE00 */ <b>");
  private static final List<String> STEMS =
      List.of("a", "qty", "Name", "createdAt", "class", "value", "user_id");
  private static final List<String> MAPPED_STEMS = List.of("unit price", "größe", "名前", "a(b)");
  private static final List<String> SCALARS =
      List.of(
          "BOOLEAN",
          "TINYINT",
          "SMALLINT",
          "INT",
          "INT",
          "BIGINT",
          "FLOAT",
          "DOUBLE",
          "STRING",
          "STRING",
          "BINARY",
          "DATE",
          "TIMESTAMP",
          "TIMESTAMP_NTZ",
          "VARIANT",
          "DECIMAL(9,2)",
          "DECIMAL(24,4)");

  private final Random random;
  private int serial;

  /** Starts a sequence. */
  public RandomTables(long seed) {
    // Neighbouring seeds give nearly the same first draws unless they are scrambled.
    this.random = new Random(new java.util.SplittableRandom(seed).nextLong());
  }

  /** Returns a table whose first column is a required {@code BIGINT} named {@code id}. */
  public DesiredTable table(TableName name) {
    return valid(
        () -> {
          Draft draft = new Draft(name);
          draft.columns.add(Column.of("id", ScalarType.BIGINT).notNull());
          if (random.nextInt(4) > 0) {
            draft.allowEvolution();
          }
          for (int i = 2 + random.nextInt(5); i > 0; i--) {
            draft.columns.add(column(draft, 0).withNullable(random.nextInt(4) > 0));
          }
          if (oneIn(4)) {
            draft.columns.add(Column.of(name(draft), ScalarType.BIGINT).withGeneratedAs("id + 1"));
          }
          if (oneIn(4)) {
            draft.columns.add(
                Column.of(name(draft), ScalarType.BIGINT)
                    .withIdentity(
                        new Identity(oneIn(2), 1 + random.nextInt(9), 1 + random.nextInt(3))));
          }
          if (oneIn(4)) {
            draft.partitionedBy = List.of(pick(draft.columns).name());
          }
          return edit(draft, 6);
        });
  }

  /** Returns the table after a few edits. */
  public DesiredTable evolve(DesiredTable table) {
    return valid(() -> edit(new Draft(table), 1 + random.nextInt(4)));
  }

  private static DesiredTable valid(Supplier<Draft> drafts) {
    return Stream.generate(drafts)
        .map(Draft::builder)
        .filter(table -> table.problems().stream().noneMatch(Problem::isError))
        .findFirst()
        .orElseThrow()
        .build();
  }

  private Draft edit(Draft draft, int edits) {
    for (int i = 0; i < edits; i++) {
      int at = random.nextInt(draft.columns.size());
      Column column = draft.columns.get(at);
      switch (random.nextInt(16)) {
        case 0 -> draft.comment = pick(TEXTS);
        case 1 -> toggle(draft.tags, "t" + random.nextInt(3), pick(TEXTS));
        case 2 ->
            draft.columns.set(
                at,
                column.withTags(
                    oneIn(3) ? Map.of() : Map.of("t" + random.nextInt(3), pick(TEXTS))));
        case 3 ->
            toggle(
                draft.properties,
                pick(List.of(TableProperties.LOG_RETENTION, "team.ttl")),
                "interval " + (30 + random.nextInt(9)) + " days");
        case 4 -> draft.allowEvolution();
        case 5 -> draft.clusteredBy = oneIn(4) ? List.of() : List.of(column.name());
        case 6 ->
            draft.primaryKey =
                oneIn(4) ? List.of() : Stream.of("id", column.name()).distinct().toList();
        case 7 ->
            toggle(
                draft.checks,
                "c" + random.nextInt(2),
                SqlText.identifier(column.name()) + " IS NULL OR id > " + random.nextInt(3));
        case 8 -> draft.columns.set(at, column.withDefaultValue(defaultFor(column.type())));
        default -> editFields(draft, draft.columns, "", 0);
      }
    }
    return draft;
  }

  private void editFields(Draft draft, List<Column> fields, String prefix, int depth) {
    int first = depth == 0 ? 1 : 0;
    if (fields.size() == first || oneIn(6)) {
      fields.add(column(draft, depth).withNullable(!oneIn(8)));
      return;
    }
    int at = first + random.nextInt(fields.size() - first);
    Column field = fields.get(at);
    switch (field.type().isNested() && !oneIn(3) ? 0 : random.nextInt(6)) {
      case 0, 1 ->
          fields.set(
              at,
              field.withType(
                  editType(draft, field.type(), prefix + field.name() + ".", depth + 1)));
      case 2 -> fields.set(at, field.withComment(pick(TEXTS)));
      case 3 -> fields.set(at, field.withNullable(!oneIn(4)));
      case 4 -> fields.set(at, field.withName(name(draft)).withRenamedFrom(field.name()));
      default -> {
        fields.remove(at);
        if (!oneIn(5)) {
          draft.dropped.add(prefix + field.name());
        }
      }
    }
  }

  private DataType editType(Draft draft, DataType type, String prefix, int depth) {
    if (type instanceof StructType) {
      List<Column> fields = new ArrayList<>(Nesting.inside(type));
      editFields(draft, fields, prefix, depth);
      return new StructType(fields.stream().map(Column::toField).toList());
    }
    if (type instanceof ArrayType array) {
      return new ArrayType(editType(draft, array.element(), prefix + "element.", depth));
    }
    if (type instanceof MapType map) {
      return new MapType(map.key(), editType(draft, map.value(), prefix + "value.", depth));
    }
    List<DataType> wider = SCALARS.stream().map(DataType::parse).filter(type::widensTo).toList();
    return wider.isEmpty() ? (oneIn(4) ? ScalarType.STRING : type) : pick(wider);
  }

  private Column column(Draft draft, int depth) {
    return Column.of(name(draft), type(draft, depth)).withComment(pick(TEXTS));
  }

  private DataType type(Draft draft, int depth) {
    return switch (depth > 2 ? 3 : random.nextInt(9)) {
      case 0 -> new ArrayType(type(draft, depth + 1));
      case 1 -> new MapType(oneIn(2) ? ScalarType.STRING : ScalarType.INT, type(draft, depth + 1));
      case 2, 4 ->
          new StructType(
              Stream.generate(() -> column(draft, depth + 1).toField())
                  .limit(1 + random.nextInt(3))
                  .toList());
      default -> DataType.parse(pick(SCALARS));
    };
  }

  private String defaultFor(DataType type) {
    if (oneIn(4)
        || !(type == ScalarType.STRING || type == ScalarType.INT || type == ScalarType.BIGINT)) {
      return "";
    }
    return type == ScalarType.STRING
        ? "'v" + random.nextInt(3) + "'"
        : Integer.toString(random.nextInt(3));
  }

  private String name(Draft draft) {
    return pick(
            draft.properties.containsKey(TableProperties.COLUMN_MAPPING_MODE) && oneIn(5)
                ? MAPPED_STEMS
                : STEMS)
        + serial++;
  }

  private void toggle(Map<String, String> map, String key, String value) {
    if (map.put(key, value) != null && oneIn(2)) {
      map.remove(key);
    }
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
