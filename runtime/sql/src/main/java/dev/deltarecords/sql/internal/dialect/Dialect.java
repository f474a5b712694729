package dev.deltarecords.sql.internal.dialect;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.limit.BoundedStructs;
import dev.deltarecords.sql.internal.limit.DeltaLimits;
import dev.deltarecords.sql.internal.limit.ExpressionLimits;
import dev.deltarecords.sql.internal.limit.KernelLimits;
import dev.deltarecords.sql.internal.limit.SparkLimits;
import dev.deltarecords.sql.internal.text.Ddl;
import dev.deltarecords.sql.internal.text.RehearsalSql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Everything about a backend that shapes a plan. It needs no connection, so a plan against a
 * snapshot can equal a live one.
 *
 * @param backendName the name under which snapshots record the backend
 * @param tags where tags and keys are kept
 * @param spelling what a statement needs in order to reach the backend intact
 * @param limits what the backend cannot do
 */
public record Dialect(String backendName, TagStorage tags, Spelling spelling, List<Rule> limits) {
  /** Unity Catalog's SQL, with no limits. */
  public static final Dialect MEMORY =
      new Dialect("memory", TagStorage.CATALOG, Spelling.AS_IS, List.of());

  public static final Dialect DATABRICKS =
      new Dialect("databricks", TagStorage.CATALOG, Spelling.DATABRICKS, DeltaLimits.DATABRICKS);

  private static final String WITH_FOLDERS = "spark;folders=";

  public static final Dialect SPARK =
      new Dialect("spark", TagStorage.PROPERTIES, Spelling.OPEN_SOURCE_SPARK, SparkLimits.ALL);

  /** Its statements are never run: they show what Spark would need for the same commit. */
  public static final Dialect LOCAL =
      new Dialect("local", TagStorage.PROPERTIES, Spelling.AS_IS, KernelLimits.ALL);

  /** The local backend, on other storage. */
  public static final Dialect S3 =
      new Dialect("s3", TagStorage.PROPERTIES, Spelling.AS_IS, KernelLimits.ON_S3);

  /** Returns Spark's dialect for a session in which these catalogs are local warehouses. */
  public static Dialect spark(List<String> folderCatalogs) {
    return folderCatalogs.isEmpty()
        ? SPARK
        : new Dialect(
            WITH_FOLDERS + String.join(",", folderCatalogs),
            SPARK.tags,
            SPARK.spelling,
            SparkLimits.withFolders(folderCatalogs));
  }

  /** Finds the dialect that a snapshot names. */
  public static Optional<Dialect> named(String backendName) {
    if (backendName.startsWith(WITH_FOLDERS)) {
      return Optional.of(
          spark(List.of(backendName.substring(WITH_FOLDERS.length()).split(",", -1))));
    }
    return Stream.of(MEMORY, DATABRICKS, SPARK, LOCAL, S3)
        .filter(dialect -> dialect.backendName.equals(backendName))
        .findFirst();
  }

  /** Whether the backend finds tables by their paths, and writes their logs itself. */
  public boolean hasNoCatalog() {
    return equals(LOCAL) || equals(S3);
  }

  /** Writes one statement per action. */
  public CompiledPlan compile(ActionPlan plan) {
    if (equals(DATABRICKS)) {
      BoundedStructs.requireUnaltered(plan);
    }
    return CompiledPlan.of(
        plan,
        action ->
            spelling.respell(action, tags.statement(action, new Ddl(plan, plan.nameAt(action)))));
  }

  /** Writes the statement that creates a schema. */
  public static String createSchema(SchemaName schema, String comment) {
    return Ddl.createSchema(schema, comment);
  }

  /**
   * Tries a plan on a table's rows with SQL.
   *
   * @param query answers a query with the numbers in its one row, by their lowercased labels
   */
  public static Rehearsal.Counts rehearse(
      Rehearsal rehearsal, Function<String, Map<String, Long>> query) {
    return new RehearsalSql(rehearsal).run(query);
  }

  /** An executor that leaves all planning to its dialect. */
  public interface Executor extends PlanExecutor {
    /** Returns the dialect. */
    Dialect dialect();

    @Override
    default CompiledPlan compile(ActionPlan plan) {
      return dialect().compile(plan);
    }

    @Override
    default String backendName() {
      return dialect().backendName().split(";", 2)[0];
    }

    @Override
    default boolean keepsRely() {
      return !dialect().equals(DATABRICKS);
    }

    @Override
    default Governance governance() {
      if (dialect().equals(DATABRICKS)) {
        return Governance.ENFORCED;
      }
      return dialect().equals(MEMORY) ? Governance.STORED : Governance.NONE;
    }

    @Override
    default boolean setsByItself(ObservedTable table, String property) {
      return hasUnityCatalog()
          && table.location().isEmpty()
          && property.equals(TableProperties.COLUMN_MAPPING_MODE);
    }

    /** Whether a Unity Catalog may manage the tables. It can turn column mapping on. */
    default boolean hasUnityCatalog() {
      return dialect().equals(DATABRICKS);
    }

    @Override
    default List<String> warnings(TableDiff diff) {
      if (dialect().tags() != TagStorage.PROPERTIES) {
        return List.of();
      }
      List<String> expressions =
          dialect().hasNoCatalog()
              ? ExpressionLimits.unjudged(diff)
              : ExpressionLimits.likelyFailures(diff);
      return Stream.concat(DeltaLimits.warnings(diff).stream(), expressions.stream()).toList();
    }

    @Override
    default boolean keysFollowRenames() {
      return dialect().tags() == TagStorage.CATALOG;
    }

    @Override
    default List<Rule> rules() {
      return dialect().limits();
    }

    @Override
    default List<Action> bookkeeping(ActionPlan plan) {
      return dialect().tags().bookkeeping(plan);
    }
  }
}
