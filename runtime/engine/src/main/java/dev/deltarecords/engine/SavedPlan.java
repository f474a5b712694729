package dev.deltarecords.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was approved: each table's statements and changes. Its SQL is compared, never run. */
public final class SavedPlan {
  private static final int FORMAT_VERSION = 1;

  private record Entry(TableStatus status, List<String> changes, List<String> statements) {
    private static final Pattern DIGEST =
        Pattern.compile("'" + Pattern.quote(TableProperties.DECLARATION) + "' = '\\w+', ");
    private static final Pattern UNTAGGING =
        Pattern.compile(
            "` UNSET (TAGS \\(|TBLPROPERTIES IF EXISTS \\('deltarecords\\.(columnTag|tag)\\.)");

    /**
     * The first release stored a revision only with other changes, and with no digest beside it. It
     * also removed tags earlier.
     */
    Entry asTheFirstReleaseWroteIt(Entry saved) {
      if (saved.equals(NOTHING)
          && changes.size() == 1
          && changes.get(0).contains(" " + TableProperties.REVISION + " ")) {
        return NOTHING;
      }
      if (equals(saved)) {
        return this;
      }
      List<String> plain =
          statements.stream().map(sql -> DIGEST.matcher(sql).replaceFirst("")).toList();
      return new Entry(
          status,
          changes,
          withUntaggingLast(plain).equals(withUntaggingLast(saved.statements))
              ? saved.statements
              : plain);
    }

    private static List<String> withUntaggingLast(List<String> statements) {
      return Stream.concat(
              statements.stream().filter(UNTAGGING.asPredicate().negate()),
              statements.stream().filter(UNTAGGING.asPredicate()).sorted())
          .toList();
    }
  }

  private static final Entry NOTHING = new Entry(TableStatus.SUCCESS, List.of(), List.of());

  /** Holds only the tables that have statements or fail, in run order. */
  private final Map<TableName, Entry> entries;

  /** The statements of each schema that is to be created. */
  private final Map<SchemaName, List<String>> schemas;

  /** Empty in a plan of the first release. */
  private final String target;

  private SavedPlan(
      Map<TableName, Entry> entries, Map<SchemaName, List<String>> schemas, String target) {
    this.schemas = schemas;
    this.target = target;
    this.entries = entries;
  }

  /**
   * Saves the result of {@link Engine#plan}.
   *
   * @throws IllegalArgumentException if the report is of a real run
   */
  public static SavedPlan of(SyncReport preview) {
    if (!preview.dryRun()) {
      throw new IllegalArgumentException(
          "Only a dry run can be saved as a plan. Pass the result of Engine.plan.");
    }
    Map<TableName, Entry> entries = new LinkedHashMap<>();
    for (TableRun run : preview.tableRuns()) {
      if (run.hasChanges() || run.hasFailures()) {
        entries.put(
            run.name(),
            new Entry(
                run.status(),
                run.changes().stream().map(change -> change.kind() + " " + change).toList(),
                run.plannedSqlStatements()));
      }
    }
    Map<SchemaName, List<String>> schemas = new TreeMap<>();
    preview.schemaRuns().stream()
        .filter(run -> !run.plannedSqlStatements().isEmpty())
        .forEach(run -> schemas.put(run.name(), run.plannedSqlStatements()));
    return new SavedPlan(entries, schemas, preview.target());
  }

  /**
   * Reads what {@link #toJson()} wrote.
   *
   * @throws IllegalArgumentException if it is malformed, or of a newer format
   */
  public static SavedPlan fromJson(String json) {
    return fromJson(json.getBytes(UTF_8));
  }

  /**
   * Reads what {@link #toJson()} wrote, in UTF-8 or UTF-16.
   *
   * @throws IllegalArgumentException if it is malformed, or of a newer format
   */
  public static SavedPlan fromJson(byte[] json) {
    Json root = Json.parse(json, "The saved plan");
    if (root.get("tables").isPresent() && !root.get("plan").isPresent()) {
      throw new IllegalArgumentException(
          "This is a snapshot or a report, not a saved plan. Give the file that the plan command saved.");
    }
    root.requireFormat(FORMAT_VERSION);
    root.allowOnly("format_version", "target", "schemas", "plan");
    Map<TableName, Entry> entries = new LinkedHashMap<>();
    for (Json table : root.get("plan").required().items()) {
      table.allowOnly("name", "status", "changes", "statements");
      Entry entry =
          new Entry(
              table.get("status").constant(TableStatus.class),
              table.get("changes").required().texts(),
              table.get("statements").required().texts());
      if (entries.put(table.get("name").as(TableName::parse), entry) != null) {
        throw table.invalid("repeats an earlier table");
      }
    }
    Map<SchemaName, List<String>> schemas = new TreeMap<>();
    for (Json schema : root.get("schemas").items()) {
      schema.allowOnly("name", "statements");
      if (schemas.put(
              schema.get("name").as(SchemaName::parse), schema.get("statements").required().texts())
          != null) {
        throw schema.invalid("repeats an earlier schema");
      }
    }
    return new SavedPlan(entries, schemas, root.get("target").textOr(""));
  }

  /** Returns the plan as versioned JSON. */
  public String toJson() {
    List<Map<String, Object>> tables = new ArrayList<>();
    entries.forEach(
        (name, entry) -> {
          Map<String, Object> table = new LinkedHashMap<>();
          table.put("name", name.toString());
          table.put("status", entry.status().name());
          table.put("changes", entry.changes());
          table.put("statements", entry.statements());
          tables.add(table);
        });
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("format_version", FORMAT_VERSION);
    if (!target.isEmpty()) {
      root.put("target", target);
    }
    if (!schemas.isEmpty()) {
      root.put(
          "schemas",
          schemas.entrySet().stream()
              .map(
                  schema ->
                      new TreeMap<>(
                          Map.of(
                              "name", schema.getKey().toString(), "statements", schema.getValue())))
              .toList());
    }
    root.put("plan", tables);
    return Json.write(root);
  }

  /**
   * Checks that a fresh dry run would do just what was saved.
   *
   * @throws StalePlanException naming what differs, if it would not
   */
  public void requireSameAs(SyncReport preview) {
    SavedPlan fresh = of(preview);
    Map<TableName, Entry> current = new LinkedHashMap<>(fresh.entries);

    if (isOfFirstRelease()) {
      current.replaceAll(
          (name, entry) -> entry.asTheFirstReleaseWroteIt(entries.getOrDefault(name, NOTHING)));
    }
    Set<TableName> names = new LinkedHashSet<>(entries.keySet());
    names.addAll(current.keySet());
    List<String> differences =
        new ArrayList<>(compare(schemaStatements(), fresh.schemaStatements()));
    for (TableName name : names) {
      compare(entries.getOrDefault(name, NOTHING), current.getOrDefault(name, NOTHING))
          .forEach(difference -> differences.add(name + ": " + difference));
    }
    if (!differences.isEmpty()) {
      differences.addAll(0, warningsFor(preview));
      throw new StalePlanException(differences);
    }
  }

  /**
   * Returns a warning if a fresh dry run is of another target than this plan was.
   *
   * @hidden
   */
  @Internal
  public List<String> warningsFor(SyncReport preview) {
    String now = preview.target();
    // A snapshot knows its backend, but not where the tables are.
    boolean same =
        target.isEmpty()
            || now.isEmpty()
            || (now + ":").startsWith(target + ":")
            || target.startsWith(now + ":");
    return same
        ? List.of()
        : List.of(
            "The plan was saved against "
                + target
                + ", and this is "
                + now
                + ". Check that it is the target you mean.");
  }

  private List<String> schemaStatements() {
    return schemas.values().stream().flatMap(List::stream).toList();
  }

  boolean isOfFirstRelease() {
    return target.isEmpty();
  }

  private static List<String> compare(Entry saved, Entry now) {
    if (saved.status() != now.status()) {
      return List.of("the status was " + saved.status() + " and is now " + now.status());
    }
    List<String> lines = compare(saved.changes(), now.changes());
    if (lines.isEmpty()) {
      lines = compare(saved.statements(), now.statements());
    }
    return lines.isEmpty() && !saved.equals(now)
        ? List.of("the order of the steps differs")
        : lines;
  }

  private static List<String> compare(List<String> saved, List<String> now) {
    return Stream.concat(
            saved.stream()
                .filter(Predicate.not(Set.copyOf(now)::contains))
                .map(item -> "no longer planned: " + item),
            now.stream()
                .filter(Predicate.not(Set.copyOf(saved)::contains))
                .map(item -> "not in the saved plan: " + item))
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SavedPlan plan
        && entries.equals(plan.entries)
        && schemas.equals(plan.schemas);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }
}
