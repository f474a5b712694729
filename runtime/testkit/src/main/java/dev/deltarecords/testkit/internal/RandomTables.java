package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.PrimaryKey;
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
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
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
  private final List<DesiredTable> parents;
  private int serial;

  /** Starts a sequence without foreign keys. */
  public RandomTables(long seed) {
    this(seed, List.of());
  }

  /** Starts a sequence whose foreign keys reference these tables, made by {@link #parent}. */
  public RandomTables(long seed, List<DesiredTable> parents) {
    this.parents = List.copyOf(parents);
    // Neighbouring seeds give nearly the same first draws unless they are scrambled.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Returns a table for foreign keys to reference. */
  public static DesiredTable parent(TableName name) {
    return bare(name).primaryKey(PrimaryKey.of("id")).build();
  }

  private static DesiredTable.Builder bare(TableName name) {
    return DesiredTable.builder(name).column(Column.of("id", ScalarType.BIGINT).notNull());
  }

  /** Returns a table whose first column is a required {@code BIGINT} named {@code id}. */
  public DesiredTable table(TableName name) {
    return valid(
        () -> {
          Draft draft = new Draft(bare(name).build());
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
          edit(draft, 6);
          // Delta would not create it with another type than its expression has.
          draft.columns.replaceAll(
              column ->
                  column.generatedAs().isEmpty() ? column : column.withType(ScalarType.BIGINT));
          return draft;
        });
  }

  /** Returns the table after a few edits. */
  public DesiredTable evolve(DesiredTable table) {
    return valid(() -> edit(new Draft(table), 1 + random.nextInt(4)));
  }

  private DesiredTable valid(Supplier<Draft> drafts) {
    return Stream.generate(drafts)
        .map(draft -> draft.finish(this::target))
        .filter(table -> table.problems().stream().noneMatch(Problem::isError))
        .findFirst()
        .orElseThrow()
        .build();
  }

  private KeyTarget target(TableName name) {
    return KeyTarget.of(
        parents.stream().filter(parent -> parent.name().equals(name)).findFirst().orElseThrow());
  }

  private Draft edit(Draft draft, int edits) {
    for (int i = 0; i < edits; i++) {
      int at = random.nextInt(draft.columns.size());
      Column column = draft.columns.get(at);
      switch (random.nextInt(parents.isEmpty() ? 16 : 18)) {
        case 0 -> draft.table.comment(pick(TEXTS));
        case 1 -> editTag(draft, "t" + random.nextInt(3));
        case 2 ->
            draft.columns.set(
                at,
                column.withTags(
                    oneIn(3) ? Map.of() : Map.of("t" + random.nextInt(3), pick(TEXTS))));
        case 3 -> editProperty(draft, pick(List.of(TableProperties.LOG_RETENTION, "team.ttl")));
        case 4 -> draft.allowEvolution();
        case 5 -> draft.clusteredBy = oneIn(4) ? List.of() : List.of(column.name());
        case 6 ->
            draft.primaryKey =
                oneIn(4)
                    ? Optional.empty()
                    : Optional.of(
                        PrimaryKey.of(Stream.of("id", column.name()).distinct().toList()));
        case 7 -> editCheck(draft, "c" + random.nextInt(2), column);
        case 8 -> draft.columns.set(at, column.withDefaultValue(defaultFor(column.type())));
        case 16, 17 -> editForeignKey(draft);
        default -> editFields(draft, draft.columns, "", 0);
      }
    }
    return draft;
  }

  private void editTag(Draft draft, String key) {
    if (draft.start.tags().containsKey(key) && oneIn(2)) {
      draft.table.removeTag(key);
    } else {
      draft.table.tag(key, pick(TEXTS));
    }
  }

  private void editProperty(Draft draft, String key) {
    if (draft.start.properties().containsKey(key) && oneIn(2)) {
      draft.table.removeProperty(key).absentProperties(key);
    } else {
      draft.table.property(key, "interval " + (30 + random.nextInt(9)) + " days");
    }
  }

  private void editCheck(Draft draft, String name, Column column) {
    draft.table.removeCheck(name);
    if (!draft.start.checks().containsKey(name) || oneIn(2)) {
      draft.table.check(name, "`" + column.name() + "` IS NULL OR id > " + random.nextInt(3));
    }
  }

  /** Adds a key, removes one, or points one at another parent. */
  private void editForeignKey(Draft draft) {
    if (oneIn(3)) {
      draft.columns.add(Column.of(name(draft), ScalarType.BIGINT));
    }
    String column =
        pick(draft.columns.stream().filter(each -> each.type() == ScalarType.BIGINT).toList())
            .name();
    if (!draft.foreignKeys.removeIf(key -> key.columns().contains(column)) || oneIn(2)) {
      draft.foreignKeys.add(ForeignKey.of(column, pick(parents).name(), "id"));
    }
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
          draft.table.dropped(prefix + field.name());
        }
      }
    }
  }

  private DataType editType(Draft draft, DataType type, String prefix, int depth) {
    if (type instanceof StructType) {
      List<Column> fields = new ArrayList<>(Column.of("", type).inside());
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
    return pick(draft.mapped && oneIn(5) ? MAPPED_STEMS : STEMS) + serial++;
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
