package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.execution.QueryExecution;

/**
 * A plan as JSON, wrapped with what {@code toJSON} loses: the tables' names, and under {@code job}
 * who ran it and which columns it needs.
 *
 * @param name the file's name, which is the same for every run of the query
 * @param json made only if the plan is saved
 */
record RecordedPlan(String name, Supplier<String> json) {
  private static final int MOST_NAME_CHARACTERS = 100;
  private static final int MOST_SQL_CHARACTERS = 200;

  /** Spark builds a plan's JSON in memory, at several kilobytes an expression. */
  private static final int MOST_EXPRESSIONS = 50_000;

  private static final String TOO_LARGE =
      "[{\"class\":\"PlanTooLargeToRecord\",\"num-children\":0}]";

  /** A folder for each day or hour. Any other number may be all that tells two tables apart. */
  private static final Pattern DATED_FOLDER =
      Pattern.compile("(?<=[/=])20\\d\\d([-/]?)(0\\d|1[0-2])\\1[0-3]\\d(\\d\\d){0,3}(?!\\d)");

  /** Applications often have the day, or the number or id of the run, in their name. */
  private static final Pattern RUN =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d+");

  /** This names a class that Spark 3 lacks, which would keep a listener from loading there. */
  static SparkSession sessionOf(QueryExecution query) {
    return query.sparkSession();
  }

  /** Returns nothing for a query that touches no table, or that Delta runs for itself. */
  static Optional<RecordedPlan> ofQuery(QueryExecution query, CallSite site) {
    SparkSession spark = sessionOf(query);
    return ofRun(spark, query.analyzed(), new PlanTables(spark, query.analyzed()), site);
  }

  static Optional<RecordedPlan> ofStream(
      SparkSession spark, LogicalPlan plan, Object sink, CallSite site) {
    return ofRun(spark, plan, new PlanTables(spark, plan).writingTo(sink), site);
  }

  /** Describes a statement of a file, which has not run. */
  static RecordedPlan ofStatement(
      SparkSession spark, LogicalPlan plan, PlanTables tables, String name, String file, int line) {
    ObjectNode job = JsonNodeFactory.instance.objectNode().put("call_site", file + ":" + line);
    Map<Need, Origin> needs = PlanNeeds.of(spark, plan, tables, CallSite.UNKNOWN);
    String json = json(plan, tables, job, needs, new Places(file));
    return new RecordedPlan(name + ".json", () -> json);
  }

  private static Optional<RecordedPlan> ofRun(
      SparkSession spark, LogicalPlan plan, PlanTables tables, CallSite site) {
    if (!tables.isUsersJob()) {
      return Optional.empty();
    }
    String application = spark.sparkContext().appName();
    ObjectNode job =
        JsonNodeFactory.instance
            .objectNode()
            .put("application", application)
            .put("call_site", site.place())
            .put("last_run", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    Map<Need, Origin> needs = PlanNeeds.of(spark, plan, tables, site);
    String identity =
        List.of(
                RUN.matcher(application).replaceAll(""),
                tables.target(),
                tables.relations().values(),
                needs.keySet())
            .toString();
    return Optional.of(
        new RecordedPlan(
            fileName(undated(tables.target().orElse("query")))
                + "-"
                + PlanFingerprint.of(plan, undated(identity))
                + ".json",
            () -> json(plan, tables, job, needs, new Places(""))));
  }

  private static String undated(String names) {
    return DATED_FOLDER.matcher(names).replaceAll("");
  }

  private static String json(
      LogicalPlan plan, PlanTables tables, ObjectNode job, Map<Need, Origin> needs, Places places) {
    Scala.optional(plan.origin().sqlText())
        .map(places::shown)
        .map(Places::shortened)
        .map(String::strip)
        .ifPresent(sql -> job.put("sql", Places.cut(sql, 0, MOST_SQL_CHARACTERS)));
    tables.streamed().forEach(table -> job.withArrayProperty("streams").add(table));
    tables.changeFeeds().forEach(table -> job.withArrayProperty("change_feeds").add(table));
    tables.unknownSources().forEach(kind -> job.withArrayProperty("unknown_sources").add(kind));
    ArrayNode list = job.putArray("needs");
    needs.forEach(
        (need, origin) -> {
          ObjectNode entry = list.addObject().put("table", need.table());
          need.path().forEach(entry.putArray("path")::add);
          String name =
              need.reason() == Need.Reason.NAME ? need.path().get(need.path().size() - 1) : "";
          entry
              .put("reason", need.reason().name())
              .put("written", need.written())
              .put("at", places.of(origin, name));
        });

    ObjectNode wrapper = JsonNodeFactory.instance.objectNode();
    wrapper.set("job", job);
    wrapper.put("target", tables.target().orElse(null));
    ObjectNode relations = wrapper.putObject("relations");
    tables.relations().forEach((id, table) -> relations.put(id.toString(), table));
    wrapper.putRawValue("plan", new RawValue(json(plan)));
    return wrapper.toString();
  }

  private static String json(LogicalPlan plan) {
    if (PlanParts.of(plan, LogicalPlan.class).stream()
            .mapToInt(node -> node.expressions().size())
            .sum()
        > MOST_EXPRESSIONS) {
      return TOO_LARGE;
    }
    LikeEscapes escapes = new LikeEscapes();
    PlanParts.of(plan).forEach(escapes::visit);
    return escapes.restoreIn(plan.toJSON());
  }

  static String fileName(String label) {
    String name =
        label.replace("`", "").replaceAll("[^A-Za-z0-9._-]+", "_").replaceFirst("^\\.", "_");
    return name.substring(0, Math.min(name.length(), MOST_NAME_CHARACTERS));
  }

  /** Replaces the file of an earlier run, in one step. */
  void saveIn(Path folder) throws IOException {
    Path file = Files.createDirectories(folder).resolve(name);
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      // Files.writeString would fail on a literal that holds half a surrogate pair.
      Files.write(draft, json.get().getBytes(UTF_8));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
