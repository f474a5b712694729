package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NameParameterizedQuery;
import org.apache.spark.sql.catalyst.analysis.NamedParameter;
import org.apache.spark.sql.catalyst.analysis.UnresolvedIdentifier;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.CreateView;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.CommandExecutionMode;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** Analyses the statements of one file in turn, in a session of its own. */
final class SqlFile {
  /**
   * A statement that Spark accepts.
   *
   * @param defines the table or view that it makes of {@code plan}
   */
  private record Analysed(int line, LogicalPlan plan, Optional<List<String>> defines) {}

  private static final long MOST_BYTES = 8 << 20;
  private static final int MOST_STATEMENTS = 2_000;

  /** These change nothing but the session, and later statements may count on them. */
  private static final Pattern RUN =
      Pattern.compile(
          "SetCatalogAndNamespace|Set(Namespace|Catalog|)Command|(Create|Drop)Variable|DropTempViewCommand");

  /** Spark runs these as it analyses them. */
  private static final Pattern NOT_ANALYSED =
      Pattern.compile("CompoundBody|\\w*ExecuteImmediate\\w*|Call");

  private final Path file;
  private final SchemaOnlyTables tables;
  private final SparkSession spark;
  private final List<SqlJobs.Failure> failures = new ArrayList<>();
  private final List<Analysed> statements = new ArrayList<>();

  private SqlFile(Path file, SchemaOnlyTables tables, SparkSession spark) {
    this.file = file;
    this.tables = tables;
    this.spark = spark;
  }

  static SqlFile analyse(Path file, SchemaOnlyTables tables, SparkSession like) {
    SqlFile analysed = new SqlFile(file, tables, tables.sessionLike(like));
    analysed.spark.withActive(analysed::analyseAll);
    return analysed;
  }

  List<SqlJobs.Failure> failures() {
    return failures;
  }

  /** Returns a job for each statement that uses a table, under the name that it is given. */
  List<RecordedPlan> jobs(String shownAs, Supplier<String> names) {
    return spark.withActive(
        () -> {
          List<RecordedPlan> jobs = new ArrayList<>();
          for (Analysed statement : statements) {
            PlanTables used = new PlanTables(spark, statement.plan());
            if (used.isUsersJob()) {
              PlanTables named = statement.defines().map(used::defining).orElse(used);
              jobs.add(
                  RecordedPlan.ofStatement(
                      spark, statement.plan(), named, names.get(), shownAs, statement.line()));
            }
          }
          return jobs;
        });
  }

  private boolean analyseAll() {
    List<SqlStatement> all = SqlStatement.split(read());
    if (all.size() > MOST_STATEMENTS) {
      failures.add(
          new SqlJobs.Failure(
              file, 1, "The file has more than the limit of 2,000 statements. Split it."));
      return false;
    }
    for (SqlStatement statement : all) {
      try {
        analyse(statement, all.size() == 1);
      } catch (Exception | StackOverflowError e) {
        failures.add(failure(statement, e));
      }
    }
    return failures.isEmpty();
  }

  private String read() {
    try {
      if (Files.size(file) > MOST_BYTES) {
        return unreadable("The file is larger than the limit of 8 MiB. Split it.");
      }
      String text = Files.readString(file);
      return text.contains("\0")
          ? unreadable("The file is not UTF-8 text. Save it as UTF-8.")
          : text.replaceFirst("^\uFEFF", "").lines().collect(joining("\n"));
    } catch (CharacterCodingException e) {
      return unreadable("The file is not UTF-8 text. Save it as UTF-8.");
    } catch (IOException e) {
      return unreadable("The file cannot be read: " + e + ".");
    }
  }

  private String unreadable(String why) {
    failures.add(new SqlJobs.Failure(file, 1, why));
    return "";
  }

  private void analyse(SqlStatement statement, boolean alone) throws Exception {
    LogicalPlan parsed = spark.sessionState().sqlParser().parsePlan(statement.text());
    if (PlanParts.of(parsed, LogicalPlan.class).stream()
        .map(LogicalPlan::nodeName)
        .anyMatch(NOT_ANALYSED.asMatchPredicate())) {
      throw new IllegalArgumentException(
          "Spark cannot analyse a script, EXECUTE IMMEDIATE or CALL without running it. Keep it outside this folder, and record it with LineageListener.");
    }
    Optional<List<String>> defines = definedBy(parsed);
    Optional<LogicalPlan> query =
        PlanParts.fields(parsed, LogicalPlan.class, "query").stream().findFirst();
    if (defines.isPresent() && query.isEmpty()) {
      tables.define(defines.get(), (StructType) Scala.call(parsed, "tableSchema"));
      return;
    }
    LogicalPlan plan = analysed(defines.isPresent() ? query.orElseThrow() : parsed);
    if (defines.isPresent()) {
      tables.define(defines.get(), withListedNames(parsed, plan.schema()));
    } else if (alone && !(plan instanceof Command)) {
      // A file of one query is a model, as dbt has them, which others read under the file's name.
      tables.define(
          List.of(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.sql$", "")),
          plan.schema());
    } else if (RUN.matcher(plan.nodeName()).matches() || makesSomethingTemporary(plan)) {
      spark.sql(statement.text());
    }
    statements.add(new Analysed(statement.line(), plan, defines));
  }

  /** A global view would outlive this session, and CACHE TABLE would read rows. */
  private static boolean makesSomethingTemporary(LogicalPlan plan) {
    return plan.nodeName().equals("CreateSQLFunctionCommand")
        ? PlanParts.fields(plan, Boolean.class, "isTemp").contains(true)
        : PlanParts.fields(plan, Object.class, "viewType").stream()
            .anyMatch(type -> type.getClass().getSimpleName().startsWith("LocalTemp"));
  }

  /** A parameter such as {@code :day} is taken as null, which fits wherever a value does. */
  private LogicalPlan analysed(LogicalPlan parsed) {
    List<String> names =
        PlanParts.of(parsed, NamedParameter.class).stream()
            .map(NamedParameter::name)
            .distinct()
            .toList();
    LogicalPlan bound =
        names.isEmpty()
            ? parsed
            : new NameParameterizedQuery(
                parsed,
                CollectionConverters.asScala(names).toList(),
                CollectionConverters.asScala(
                        Collections.<Expression>nCopies(
                            names.size(), new Literal(null, DataTypes.NullType)))
                    .toList());
    return spark.sessionState().executePlan(bound, CommandExecutionMode.SKIP()).analyzed();
  }

  /** Returns the full name of the table or view that a statement creates. */
  private Optional<List<String>> definedBy(LogicalPlan parsed) {
    if (!parsed.nodeName().matches("(Create|Replace)Table(AsSelect)?|CreateView")
        || !(parsed.children().head() instanceof UnresolvedIdentifier identifier)) {
      return Optional.empty();
    }
    var catalogs = spark.sessionState().catalogManager();
    List<String> name = new ArrayList<>(Scala.list(identifier.nameParts()));
    if (name.size() == 1) {
      name.addAll(0, List.of(catalogs.currentNamespace()));
    }
    if (name.size() < 3) {
      name.add(0, catalogs.currentCatalog().name());
    }
    return Optional.of(name);
  }

  private static StructType withListedNames(LogicalPlan parsed, StructType query) {
    List<String> names =
        parsed instanceof CreateView view
            ? Scala.list(view.userSpecifiedColumns()).stream().map(column -> column._1()).toList()
            : List.of();
    if (names.isEmpty()) {
      return query;
    }
    if (names.size() != query.size()) {
      throw new IllegalArgumentException(
          "The view lists " + names.size() + " columns, and its query has " + query.size() + ".");
    }
    StructType renamed = new StructType();
    for (int i = 0; i < names.size(); i++) {
      renamed = renamed.add(names.get(i), query.apply(i).dataType());
    }
    return renamed;
  }

  private SqlJobs.Failure failure(SqlStatement statement, Throwable error) {
    if (error instanceof StackOverflowError) {
      return new SqlJobs.Failure(
          file, statement.line(), "The statement nests too deeply for Spark. Split it.");
    }
    if (!(error instanceof AnalysisException refusal)) {
      return new SqlJobs.Failure(
          file, statement.line(), requireNonNullElse(error.getMessage(), error.toString()));
    }
    // An error inside a view has a line of the view's text.
    boolean ownLine =
        Stream.of(refusal.getQueryContext()).allMatch(context -> context.objectName().isEmpty());
    int line =
        Scala.optional(refusal.line()).filter(found -> ownLine).map(Integer.class::cast).orElse(0);
    boolean template = statement.text().contains("{{") || statement.text().contains("{%");
    return new SqlJobs.Failure(
        file,
        Math.max(line, statement.line()),
        refusal.message().replaceAll("\\s*\n\\s*", " ")
            + (template
                ? " This looks like a template: check the SQL that it is compiled to."
                : ""));
  }
}
