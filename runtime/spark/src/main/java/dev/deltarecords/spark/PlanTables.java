package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.ResolvedIdentifier;
import org.apache.spark.sql.catalyst.analysis.ResolvedTable;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.catalog.HiveTableRelation;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.V2CreateTableAsSelectPlan;
import org.apache.spark.sql.catalyst.plans.logical.V2WriteCommand;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.connector.catalog.CatalogPlugin;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.StagedTable;
import org.apache.spark.sql.execution.datasources.DataSource;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.SaveIntoDataSourceCommand;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.Product;
import scala.jdk.javaapi.CollectionConverters;

/** Names the tables of a live plan, which its JSON often cannot. */
final class PlanTables {
  /** The file lists behind Delta's own queries: on its log, files to rewrite, and a change feed. */
  private static final Pattern DELTA_INTERNAL =
      Pattern.compile("(DeltaLog|CdcAdd|Tahoe(Batch|Change|Remove))FileIndex");

  private static final Pattern ROW_COMMAND =
      Pattern.compile("(MergeInto|Update|Delete(From)?)(Command\\w*|Table)");

  /** Inputs that are no table, or that come from a query which is recorded by itself. */
  private static final Pattern NO_TABLE =
      Pattern.compile(
          "LocalRelation|Range|CTERelationRef|UnionLoopRef|LogicalRDD|ExternalRDD|CommandResult|Resolved\\w+|Streaming(Execution|DataSourceV2\\w*)Relation");

  private final SparkSession spark;
  private final LogicalPlan root;
  private final List<LogicalPlan> nodes;
  private final Optional<String> givenTarget;

  PlanTables(SparkSession spark, LogicalPlan root) {
    this(spark, root, Optional.empty());
  }

  private PlanTables(SparkSession spark, LogicalPlan root, Optional<String> givenTarget) {
    this.spark = spark;
    this.root = root;
    this.nodes = PlanParts.of(root, LogicalPlan.class);
    this.givenTarget = givenTarget;
  }

  /** Returns these tables with that of a stream's sink, if it is one, as the target. */
  PlanTables writingTo(Object sink) {
    Optional<String> table = Optional.empty();
    if (sink instanceof Product delta && sink.getClass().getSimpleName().equals("DeltaSink")) {
      table =
          Stream.concat(
                  PlanParts.fields(delta, CatalogTable.class, "catalogTable").stream()
                      .map(this::name),
                  PlanParts.fields(delta, Path.class, "path").stream().map(this::name))
              .findFirst();
    }
    return new PlanTables(spark, root, table);
  }

  /** Returns these tables with the one that a query fills or defines as the target. */
  PlanTables defining(List<String> name) {
    return new PlanTables(spark, root, Optional.of(quoted(name.stream())));
  }

  boolean isUsersJob() {
    // CREATE TABLE AS SELECT runs its write as a second query, on a table that is only staged.
    boolean staged =
        root instanceof V2WriteCommand write
            && write.table() instanceof DataSourceV2Relation table
            && table.table() instanceof StagedTable;
    return !staged
        && nodes.stream().noneMatch(PlanTables::isDeltasOwn)
        && (nodes.stream().anyMatch(PlanTables::isTable) || target().isPresent());
  }

  /** Returns each table's name by the id of its first column in the plan. */
  Map<Long, String> relations() {
    Map<Long, String> relations = new LinkedHashMap<>();
    for (LogicalPlan node : nodes) {
      nameOf(node)
          .filter(name -> node.output().nonEmpty())
          .ifPresent(name -> relations.put(node.output().head().exprId().id(), name));
    }
    return relations;
  }

  /** Returns the tables that are read as streams. */
  List<String> streamed() {
    return nodes.stream()
        .filter(node -> node.children().isEmpty() && node.isStreaming())
        .flatMap(node -> nameOf(node).stream())
        .distinct()
        .toList();
  }

  /** Returns the tables whose change feed is read in a batch. */
  List<String> changeFeeds() {
    return nodes.stream()
        .filter(node -> node instanceof LogicalRelation table && isChangeFeed(table))
        .flatMap(node -> nameOf(node).stream())
        .distinct()
        .toList();
  }

  /** Returns the kinds of input that are not known here, and so may be tables. */
  List<String> unknownSources() {
    return nodes.stream()
        .filter(node -> node.children().isEmpty() && node.output().nonEmpty())
        .filter(node -> !(node instanceof Command) && !isTable(node))
        .map(LogicalPlan::nodeName)
        .filter(NO_TABLE.asMatchPredicate().negate())
        .distinct()
        .toList();
  }

  Optional<String> target() {
    return givenTarget.or(() -> targetOf(root));
  }

  Optional<String> targetOf(LogicalPlan command) {
    if (command instanceof V2WriteCommand write && write.table() instanceof LogicalPlan table) {
      return nameOf(table);
    }
    if (command instanceof V2CreateTableAsSelectPlan create
        && create.name() instanceof ResolvedIdentifier name) {
      return Optional.of(name(name.catalog(), name.identifier()));
    }
    if (command instanceof InsertIntoHadoopFsRelationCommand insert) {
      return Optional.of(
          Scala.optional(insert.catalogTable())
              .map(this::name)
              .orElseGet(() -> name(insert.outputPath())));
    }
    if (command instanceof SaveIntoDataSourceCommand save) {
      return Scala.optional(save.options().get("path")).map(path -> name(new Path(path)));
    }
    return command.nodeName().equals("OptimizeTableCommand")
        ? nameOf(command.children().head())
        : rewrittenBy(command).flatMap(target -> nameOf(target.collectLeaves().head()));
  }

  /** Returns the table of an UPDATE, a MERGE or a DELETE, perhaps under an alias. */
  static Optional<LogicalPlan> rewrittenBy(LogicalPlan command) {
    return ROW_COMMAND.matcher(command.nodeName()).matches()
        ? PlanParts.fields(command, LogicalPlan.class, "target|targetTable|table").stream()
            .findFirst()
        : Optional.empty();
  }

  static boolean makesTemporaryView(LogicalPlan command) {
    return command.nodeName().equals("CacheTableAsSelect")
        || PlanParts.fields(command, Object.class, "viewType").stream()
            .anyMatch(type -> type.getClass().getSimpleName().contains("Temp"));
  }

  /** Returns the name of a node that is a table. */
  Optional<String> nameOf(LogicalPlan leaf) {
    if (!isTable(leaf) && !(leaf instanceof ResolvedTable)) {
      return Optional.empty();
    }
    List<CatalogPlugin> catalog = PlanParts.fields(leaf, CatalogPlugin.class, "catalog");
    List<Identifier> identifier = PlanParts.fields(leaf, Identifier.class, "identifier");
    if (!catalog.isEmpty() && !identifier.isEmpty()) {
      return Optional.of(name(catalog.get(0), identifier.get(0)));
    }
    List<DataSource> streamed = PlanParts.fields(leaf, DataSource.class, "dataSource");
    Product source = streamed.isEmpty() ? leaf : streamed.get(0);
    // A change feed has its table inside its relation.
    return Stream.concat(
            Stream.of(source), PlanParts.fields(source, Product.class, "relation").stream())
        .flatMap(
            part ->
                PlanParts.fields(part, CatalogTable.class, "catalogTable(Opt)?|tableMeta").stream())
        .map(this::name)
        .findFirst()
        .or(() -> pathOf(source).map(this::name));
  }

  private static Optional<Path> pathOf(Product source) {
    if (source instanceof LogicalRelation table) {
      if (table.relation() instanceof HadoopFsRelation files) {
        return Scala.list(files.location().rootPaths()).stream()
            .filter(path -> files.location().rootPaths().size() == 1)
            .findFirst();
      }
      return isChangeFeed(table) ? Optional.of(changedTable(table.relation())) : Optional.empty();
    }
    Optional<String> path =
        source instanceof DataSource files
            ? Scala.optional(files.options().get("path"))
            : PlanParts.fields(source, CaseInsensitiveStringMap.class, "extraOptions|options")
                .stream()
                .flatMap(options -> Stream.ofNullable(options.get("path")))
                .findFirst();
    return path.map(Path::new);
  }

  private static boolean isChangeFeed(LogicalRelation table) {
    return table.relation().getClass().getSimpleName().equals("DeltaCDFRelation");
  }

  private static Path changedTable(Object changeFeed) {
    Object snapshot = Scala.call(Scala.call(changeFeed, "snapshotWithSchemaMode"), "snapshot");
    return (Path) Scala.call(Scala.call(snapshot, "deltaLog"), "dataPath");
  }

  private static boolean isTable(LogicalPlan node) {
    return node instanceof LogicalRelation
        || node instanceof DataSourceV2Relation
        || node instanceof HiveTableRelation
        || node.nodeName().matches("StreamingRelation(V2)?");
  }

  private static boolean isDeltasOwn(LogicalPlan node) {
    return node instanceof LogicalRelation relation
        && relation.relation() instanceof HadoopFsRelation files
        && DELTA_INTERNAL.matcher(files.location().getClass().getSimpleName()).matches();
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
        .map(part -> part.matches("\\w+") ? part : QuotingUtils.quoteIdentifier(part))
        .collect(joining("."));
  }
}
