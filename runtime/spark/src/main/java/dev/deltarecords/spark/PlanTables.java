package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.sql.internal.text.Quoting;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.ResolvedIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.catalog.HiveTableRelation;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.V2CreateTableAsSelectPlan;
import org.apache.spark.sql.catalyst.plans.logical.V2WriteCommand;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.connector.catalog.CatalogPlugin;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.StagedTable;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.SaveIntoDataSourceCommand;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import scala.Product;
import scala.jdk.javaapi.CollectionConverters;

/** Names the tables of a live plan, which its JSON often cannot. */
final class PlanTables {
  /** The file lists behind Delta's own queries: replaying its log, and finding files to rewrite. */
  private static final Pattern DELTA_INTERNAL =
      Pattern.compile("DeltaLogFileIndex|TahoeBatchFileIndex");

  private static final Pattern ROW_COMMAND =
      Pattern.compile("(MergeInto|Update|Delete)Command\\w*");

  private final SparkSession spark;
  private final LogicalPlan root;
  private final Map<Long, String> relations = new LinkedHashMap<>();
  private boolean touchesTable;
  private boolean internal;

  /** The walk also shows every part of the plan to {@code onlooker}. */
  PlanTables(SparkSession spark, LogicalPlan root, Consumer<Object> onlooker) {
    this.spark = spark;
    this.root = root;
    // Subqueries and the inputs of commands are fields rather than children, so walk every field.
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Object next = pending.remove();
      if (seen.add(next)) {
        onlooker.accept(next);
        if (next instanceof LogicalPlan plan) {
          visit(plan);
        }
        partsOf(next)
            .forEachRemaining(
                part ->
                    Optional.ofNullable(part)
                        .filter(PlanTables::mayHoldPlans)
                        .ifPresent(pending::add));
      }
    }
  }

  boolean isUsersJob() {
    // CREATE TABLE AS SELECT runs its write as a second query, on a table that is only staged.
    boolean staged =
        root instanceof V2WriteCommand write
            && write.table() instanceof DataSourceV2Relation table
            && table.table() instanceof StagedTable;
    return !internal && !staged && (touchesTable || target().isPresent());
  }

  /** Returns each table's name by the id of its first column in the plan. */
  Map<Long, String> relations() {
    return relations;
  }

  Optional<String> target() {
    if (root instanceof V2WriteCommand write && write.table() instanceof LogicalPlan table) {
      return name(table);
    }
    if (root instanceof V2CreateTableAsSelectPlan create
        && create.name() instanceof ResolvedIdentifier name) {
      return Optional.of(name(name.catalog(), name.identifier()));
    }
    if (root instanceof InsertIntoHadoopFsRelationCommand insert) {
      return Optional.of(
          Scala.optional(insert.catalogTable())
              .map(this::name)
              .orElseGet(() -> name(insert.outputPath())));
    }
    if (root instanceof SaveIntoDataSourceCommand save) {
      return Scala.optional(save.options().get("path")).map(path -> name(new Path(path)));
    }
    return ROW_COMMAND.matcher(root.nodeName()).matches()
        ? field(root, "target")
            .flatMap(target -> name(((LogicalPlan) target).collectLeaves().head()))
        : Optional.empty();
  }

  private void visit(LogicalPlan plan) {
    if (plan instanceof LogicalRelation
        || plan instanceof DataSourceV2Relation
        || plan instanceof HiveTableRelation) {
      touchesTable = true;
      internal |=
          plan instanceof LogicalRelation relation
              && relation.relation() instanceof HadoopFsRelation files
              && DELTA_INTERNAL.matcher(files.location().getClass().getSimpleName()).matches();
      name(plan)
          .filter(name -> plan.output().nonEmpty())
          .ifPresent(name -> relations.put(plan.output().head().exprId().id(), name));
    }
  }

  private Optional<String> name(LogicalPlan leaf) {
    if (leaf instanceof DataSourceV2Relation table
        && table.catalog().isDefined()
        && table.identifier().isDefined()) {
      return Optional.of(name(table.catalog().get(), table.identifier().get()));
    }
    if (!(leaf instanceof LogicalRelation table)) {
      return Optional.empty();
    }
    if (table.catalogTable().isDefined()) {
      return Optional.of(name(table.catalogTable().get()));
    }
    return table.relation() instanceof HadoopFsRelation files
            && files.location().rootPaths().size() == 1
        ? Optional.of(name(files.location().rootPaths().head()))
        : Optional.empty();
  }

  private String name(CatalogPlugin catalog, Identifier table) {
    return table.name().contains("/")
        ? name(new Path(table.name()))
        : quoted(
            Stream.of(
                    Stream.of(catalog.name()),
                    Stream.of(table.namespace()),
                    Stream.of(table.name()))
                .flatMap(parts -> parts));
  }

  private String name(CatalogTable table) {
    return table.identifier().table().endsWith(LocalWarehouseCatalog.ENTRY_MARK)
        ? name(new Path(table.location()))
        : quoted(CollectionConverters.asJava(table.identifier().nameParts()).stream());
  }

  /** A folder of a local warehouse stands for its table; any other has only its path. */
  private String name(Path folder) {
    String path = folder.toUri().getPath();
    List<String> parts = List.of(path.split("/", -1));
    if (parts.size() > 3) {
      List<String> name = parts.subList(parts.size() - 3, parts.size());
      if (LocalWarehouseCatalog.rootOf(spark, name.get(0).toLowerCase(Locale.ROOT))
          .filter(root -> java.nio.file.Path.of(path).equals(root.resolve(String.join("/", name))))
          .isPresent()) {
        return quoted(name.stream());
      }
    }
    return quoted(Stream.of(path));
  }

  private static String quoted(Stream<String> parts) {
    return parts
        .map(part -> part.matches("\\w+") ? part : Quoting.identifier(part))
        .collect(joining("."));
  }

  /** By name, since Databricks Runtime has classes of its own for Delta's commands. */
  private static Optional<Object> field(Product node, String name) {
    return IntStream.range(0, node.productArity())
        .filter(i -> node.productElementName(i).equals(name))
        .mapToObj(node::productElement)
        .findFirst();
  }

  private static boolean mayHoldPlans(Object value) {
    return value instanceof TreeNode
        || value instanceof scala.collection.Seq
        || value instanceof scala.Option
        || value instanceof scala.Tuple2;
  }

  private static Iterator<?> partsOf(Object value) {
    if (value instanceof scala.collection.Seq<?> items) {
      // Rows of data can be many, and hold no plans.
      return items.isEmpty() || !mayHoldPlans(items.head())
          ? Collections.emptyIterator()
          : CollectionConverters.asJava(items.iterator());
    }
    return CollectionConverters.asJava(((Product) value).productIterator());
  }
}
