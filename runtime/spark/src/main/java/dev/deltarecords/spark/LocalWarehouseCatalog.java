package dev.deltarecords.spark;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.sql.internal.warehouse.WarehouseFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.catalyst.analysis.TableAlreadyExistsException;
import org.apache.spark.sql.catalyst.catalog.CatalogStorageFormat;
import org.apache.spark.sql.catalyst.catalog.CatalogTable$;
import org.apache.spark.sql.catalyst.catalog.CatalogTableType;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.NamespaceChange;
import org.apache.spark.sql.connector.catalog.StagedTable;
import org.apache.spark.sql.connector.catalog.StagingTableCatalog;
import org.apache.spark.sql.connector.catalog.SupportsNamespaces;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalogCapability;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.connector.catalog.TableInfo;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.delta.DeltaLog;
import org.apache.spark.sql.delta.catalog.DeltaTableV2;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Gives Spark the tables of a local warehouse under their three-part names. For the catalog {@code
 * dev}, set {@code spark.sql.catalog.dev} to this class and {@code spark.sql.catalog.dev.root} to
 * the folder that {@code LocalDelta.engine} takes.
 *
 * <p>Every schema exists, since folders are made as needed. Nothing can be dropped through it:
 * delete the folder instead.
 */
public final class LocalWarehouseCatalog implements StagingTableCatalog, SupportsNamespaces {
  /**
   * Ends the table's name in each entry that {@link #withEntry} makes. Delta can be set to copy an
   * entry over the session catalog's of the same name, and none there can have such a name.
   */
  static final String ENTRY_MARK = "/";

  private static final Pattern NEEDS_ENTRY =
      Pattern.compile(
          "org\\.apache\\.spark\\.sql\\.\\w+\\.(DataStreamReader\\.table|DataStreamWriter\\.toTable|Catalog(Impl)?\\.refreshTable)");

  private String name = "";
  private @Nullable WarehouseFolder folder;

  /** Called by Spark. */
  public LocalWarehouseCatalog() {}

  /**
   * Returns the root setting of each catalog of a session that is a local warehouse, sorted by
   * name.
   */
  static Map<String, String> rootsOf(SparkSession spark) {
    String prefix = "spark.sql.catalog.";
    Map<String, String> roots = new TreeMap<>();
    Scala.map(spark.conf().getAll())
        .forEach(
            (setting, value) -> {
              if (setting.startsWith(prefix)
                  && value.equals(LocalWarehouseCatalog.class.getName())) {
                roots.put(
                    setting.substring(prefix.length()), spark.conf().get(setting + ".root", ""));
              }
            });
    return roots;
  }

  /** Returns the folder of a session's catalog, if that catalog is a local warehouse. */
  static Optional<Path> rootOf(SparkSession spark, String catalog) {
    String setting = "spark.sql.catalog." + catalog;
    return spark.conf().get(setting, "").equals(LocalWarehouseCatalog.class.getName())
        ? Optional.of(WarehouseFolder.parse(spark.conf().get(setting + ".root", "")).root())
        : Optional.empty();
  }

  @Override
  public void initialize(String name, CaseInsensitiveStringMap options) {
    String root = options.get("root");
    if (root == null || root.isBlank()) {
      throw new IllegalArgumentException(
          "The catalog " + name + " has no folder. Set spark.sql.catalog." + name + ".root.");
    }
    this.name = name;
    this.folder = WarehouseFolder.parse(root);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Set<TableCatalogCapability> capabilities() {
    return delta().capabilities();
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    return folder().tables(schema(namespace)).stream()
        .map(table -> Identifier.of(namespace, table.table()))
        .toArray(Identifier[]::new);
  }

  @Override
  public Table loadTable(Identifier table) throws NoSuchTableException {
    // A stream refreshes its sink under the name in the entry.
    Identifier plain =
        Identifier.of(table.namespace(), table.name().replaceFirst(ENTRY_MARK + "$", ""));
    Table found = delta().loadTable(existing(plain));
    return found instanceof DeltaTableV2 delta && callerNeedsEntry()
        ? withEntry(plain, delta)
        : found;
  }

  @Override
  public Table loadTable(Identifier table, String version) throws NoSuchTableException {
    return delta().loadTable(existing(table), version);
  }

  @Override
  public Table loadTable(Identifier table, long timestamp) throws NoSuchTableException {
    return delta().loadTable(existing(table), timestamp);
  }

  @Override
  public Table createTable(Identifier table, TableInfo info)
      throws TableAlreadyExistsException, NoSuchNamespaceException {
    return delta().createTable(byPath(table), info);
  }

  @Override
  public StagedTable stageCreate(Identifier table, TableInfo info)
      throws TableAlreadyExistsException, NoSuchNamespaceException {
    return delta().stageCreate(byPath(table), info);
  }

  @Override
  public StagedTable stageReplace(Identifier table, TableInfo info)
      throws NoSuchNamespaceException, NoSuchTableException {
    return delta().stageReplace(existing(table), info);
  }

  @Override
  public StagedTable stageCreateOrReplace(Identifier table, TableInfo info)
      throws NoSuchNamespaceException {
    return delta().stageCreateOrReplace(byPath(table), info);
  }

  // Before 4.1, Spark calls these instead.

  @Override
  @SuppressWarnings("deprecation")
  public Table createTable(
      Identifier table, Column[] columns, Transform[] partitions, Map<String, String> properties)
      throws TableAlreadyExistsException, NoSuchNamespaceException {
    return delta().createTable(byPath(table), columns, partitions, properties);
  }

  @Override
  @SuppressWarnings("deprecation")
  public StagedTable stageCreate(
      Identifier table, Column[] columns, Transform[] partitions, Map<String, String> properties)
      throws TableAlreadyExistsException, NoSuchNamespaceException {
    return delta().stageCreate(byPath(table), columns, partitions, properties);
  }

  @Override
  @SuppressWarnings("deprecation")
  public StagedTable stageReplace(
      Identifier table, Column[] columns, Transform[] partitions, Map<String, String> properties)
      throws NoSuchNamespaceException, NoSuchTableException {
    return delta().stageReplace(existing(table), columns, partitions, properties);
  }

  @Override
  @SuppressWarnings("deprecation")
  public StagedTable stageCreateOrReplace(
      Identifier table, Column[] columns, Transform[] partitions, Map<String, String> properties)
      throws NoSuchNamespaceException {
    return delta().stageCreateOrReplace(byPath(table), columns, partitions, properties);
  }

  @Override
  public Table alterTable(Identifier table, TableChange... changes) throws NoSuchTableException {
    return delta().alterTable(existing(table), changes);
  }

  @Override
  public boolean dropTable(Identifier table) {
    throw byHand("drop a table");
  }

  @Override
  public void renameTable(Identifier from, Identifier to) {
    if (!Arrays.equals(from.namespace(), to.namespace())) {
      throw byHand("move a table to another schema");
    }
    SchemaName schema = schema(from.namespace());
    if (!tableExists(from) || tableExists(to)) {
      throw new IllegalArgumentException(
          "Cannot rename "
              + from
              + " to "
              + to
              + ": the first must exist, and the second must not.");
    }
    try {
      folder().rename(schema.table(from.name()), schema.table(to.name()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Delta remembers the log that it last saw at a path.
    for (Identifier path : List.of(byPath(from), byPath(to))) {
      DeltaLog.invalidateCache(SparkSession.active(), new org.apache.hadoop.fs.Path(path.name()));
    }
  }

  @Override
  public String[][] listNamespaces() {
    return folder().schemas(name.toLowerCase(Locale.ROOT)).stream()
        .map(schema -> new String[] {schema.schema()})
        .toArray(String[][]::new);
  }

  @Override
  public String[][] listNamespaces(String[] namespace) {
    return namespace.length == 0 ? listNamespaces() : new String[0][];
  }

  @Override
  public Map<String, String> loadNamespaceMetadata(String[] namespace)
      throws NoSuchNamespaceException {
    if (namespace.length != 1) {
      throw new NoSuchNamespaceException(namespace);
    }
    return Map.of();
  }

  @Override
  public void createNamespace(String[] namespace, Map<String, String> metadata) {
    // Its folder is made with its first table.
  }

  @Override
  public void alterNamespace(String[] namespace, NamespaceChange... changes) {
    throw byHand("alter a schema");
  }

  @Override
  public boolean dropNamespace(String[] namespace, boolean cascade) {
    throw byHand("drop a schema");
  }

  /**
   * Spark streams or refreshes a Delta table only if that has a catalog's entry, which one by path
   * lacks. Nothing else may get one: Delta takes every entry for the session catalog's, and a clone
   * writes it there. Spark does not say why it loads a table, so only the stack can tell.
   */
  private static boolean callerNeedsEntry() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                    .anyMatch(NEEDS_ENTRY.asMatchPredicate()));
  }

  private Table withEntry(Identifier table, DeltaTableV2 delta) {
    Object entry =
        Scala.call(
            CatalogTable$.MODULE$,
            "apply",
            new TableIdentifier(
                table.name() + ENTRY_MARK, Option.apply(table.namespace()[0]), Option.apply(name)),
            CatalogTableType.EXTERNAL(),
            Scala.call(CatalogStorageFormat.empty(), "copy", Option.apply(delta.path().toUri())),
            new StructType(),
            Option.apply("delta"));
    return (Table) Scala.call(delta, "copy", delta.spark(), delta.path(), Option.apply(entry));
  }

  private Identifier existing(Identifier table) throws NoSuchTableException {
    if (table.namespace().length != 1
        || !folder().hasLog(schema(table.namespace()).table(table.name()))) {
      throw new NoSuchTableException(table);
    }
    return byPath(table);
  }

  private Identifier byPath(Identifier table) {
    return Identifier.of(
        new String[] {"delta"},
        folder().table(schema(table.namespace()).table(table.name())).toString());
  }

  private SchemaName schema(String[] namespace) {
    return new SchemaName(name, String.join(".", namespace));
  }

  private WarehouseFolder folder() {
    return requireNonNull(folder);
  }

  private static StagingTableCatalog delta() {
    return (StagingTableCatalog)
        SparkSession.active().sessionState().catalogManager().v2SessionCatalog();
  }

  private static UnsupportedOperationException byHand(String what) {
    return new UnsupportedOperationException(
        "A local warehouse does not "
            + what
            + " through Spark. Move or delete its folder instead.");
  }
}
