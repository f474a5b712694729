package dev.deltarecords.spark;

import static dev.deltarecords.spark.Scala.optional;
import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import dev.deltarecords.sql.internal.text.Quoting;
import dev.deltarecords.sql.internal.warehouse.InboundKeySearch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.catalyst.catalog.CatalogTableType;
import org.apache.spark.sql.connector.catalog.CatalogManager;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.SupportsNamespaces;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.catalog.V1Table;
import org.apache.spark.sql.delta.Snapshot;
import org.apache.spark.sql.delta.actions.CommitInfo;
import org.apache.spark.sql.delta.actions.Metadata;
import org.apache.spark.sql.delta.actions.Protocol;
import org.apache.spark.sql.delta.catalog.DeltaTableV2;
import org.apache.spark.sql.delta.skipping.clustering.ClusteredTableUtils$;
import org.apache.spark.sql.types.StructType;
import scala.Option;

/**
 * Reads tables from Delta's own snapshot of the log. SQL would be slower, and hides generated
 * columns and redacts some properties.
 */
record OpenSourceReader(SparkSession spark) implements CatalogStateReader {
  @Override
  public CatalogState fetchState(TableName name) {
    return reading(
        name,
        () ->
            load(name).<CatalogState>map(table -> state(name, table)).orElseGet(TableAbsent::new));
  }

  /** A local warehouse takes no location, which its rules say. */
  @Override
  public Optional<ObservedTable> fetchUnregistered(TableName name, String location) {
    if (LocalWarehouseCatalog.rootOf(spark, name.catalog()).isPresent()) {
      return Optional.empty();
    }
    return reading(
        location,
        () -> {
          try {
            return catalog(CatalogManager.SESSION_CATALOG_NAME())
                            .loadTable(Identifier.of(new String[] {"delta"}, location))
                        instanceof DeltaTableV2 table
                    && table.update().version() >= 0
                    && state(name, table) instanceof TablePresent present
                ? Optional.of(present.table().toBuilder().location(location).build())
                : Optional.empty();
          } catch (NoSuchTableException e) {
            return Optional.empty();
          }
        });
  }

  @Override
  public CatalogStateReader batch(Set<TableName> names) {
    return new InboundKeySearch(
        this, catalog -> reading(catalog, () -> deltaTables(catalog)).stream());
  }

  @Override
  public List<TableName> listTables(SchemaName schema) {
    return reading(
        schema,
        () ->
            list(
                schema,
                table ->
                    !(table instanceof V1Table v1
                        && v1.catalogTable().tableType().equals(CatalogTableType.VIEW()))));
  }

  @Override
  public boolean supportsParallelReads() {
    return true;
  }

  boolean hasSchema(SchemaName schema) {
    return reading(schema, () -> exists(schema));
  }

  /** Returns the names of what a catalog says that it can do. */
  List<String> capabilities(String catalog) {
    return reading(
        catalog, () -> catalog(catalog).capabilities().stream().map(Enum::name).toList());
  }

  Tightening tightening(TableName name, String column) {
    return reading(
        name,
        () ->
            new Tightening(
                spark,
                (DeltaTableV2) load(name).orElseThrow(),
                column,
                Quoting.table(name),
                Quoting.identifier(column)));
  }

  /** Returns the number of a Delta table's last commit. */
  long version(TableName name) {
    return reading(name, () -> ((DeltaTableV2) load(name).orElseThrow()).update().version());
  }

  /** Returns a Delta table's columns, with what the model leaves out of their types. */
  StructType schema(TableName name) {
    return reading(name, () -> ((DeltaTableV2) load(name).orElseThrow()).update().schema());
  }

  /** Returns the user metadata of the commits after a version. */
  List<String> userMetadataSince(TableName name, long version) {
    return reading(
        name,
        () -> {
          List<String> found = new ArrayList<>();
          DeltaTableV2 table = (DeltaTableV2) load(name).orElseThrow();
          Object[] withCatalog = {version + 1, table.catalogTable(), false};
          Object commits =
              Scala.call(
                  table.deltaLog(),
                  "getChanges",
                  Scala.accepts(table.deltaLog(), "getChanges", withCatalog)
                      ? withCatalog
                      : new Object[] {version + 1, false});
          for (Object commit : Scala.list((scala.collection.Iterator<?>) commits)) {
            for (Object action :
                Scala.list((scala.collection.Iterable<?>) ((scala.Tuple2<?, ?>) commit)._2())) {
              if (action instanceof CommitInfo info) {
                optional(info.userMetadata()).ifPresent(found::add);
              }
            }
          }
          return found;
        });
  }

  private List<TableName> deltaTables(String catalog) throws NoSuchNamespaceException {
    List<TableName> tables = new ArrayList<>();
    if (catalog(catalog) instanceof SupportsNamespaces schemas) {
      for (String[] schema : schemas.listNamespaces()) {
        tables.addAll(list(new SchemaName(catalog, schema[0]), DeltaTableV2.class::isInstance));
      }
    }
    return tables;
  }

  private List<TableName> list(SchemaName schema, Predicate<Table> wanted)
      throws NoSuchNamespaceException {
    requireSchema(schema);
    return Stream.of(catalog(schema.catalog()).listTables(new String[] {schema.schema()}))
        .map(identifier -> schema.table(identifier.name()))
        .filter(name -> mayBe(wanted, name))
        .toList();
  }

  /** A table that cannot be loaded stays in the list, so that reading it reports why. */
  private boolean mayBe(Predicate<Table> wanted, TableName name) {
    try {
      return load(name).filter(wanted).isPresent();
    } catch (ReadException e) {
      return true;
    }
  }

  private Optional<Table> load(TableName name) {
    requireSchema(name.schemaName());
    try {
      return Optional.of(
          catalog(name.catalog())
              .loadTable(Identifier.of(new String[] {name.schema()}, name.table())));
    } catch (NoSuchTableException e) {
      return Optional.empty();
    }
  }

  private boolean exists(SchemaName schema) {
    return !(catalog(schema.catalog()) instanceof SupportsNamespaces schemas)
        || schemas.namespaceExists(new String[] {schema.schema()});
  }

  private void requireSchema(SchemaName schema) {
    if (!exists(schema)) {
      throw new ReadException(
          "The schema "
              + schema
              + " does not exist. Declare @DeltaSchema(create = true), or create it first: CREATE SCHEMA "
              + Quoting.schema(schema));
    }
  }

  private TableCatalog catalog(String name) {
    CatalogManager catalogs = spark.sessionState().catalogManager();
    if (catalogs.isCatalogRegistered(name)
        && catalogs.catalog(name) instanceof TableCatalog tables) {
      return tables;
    }
    throw new ReadException(
        "Spark has no catalog \""
            + name
            + "\". Map it to the default one with engine.withCatalog(\""
            + name
            + "\", \"spark_catalog\"), or set spark.sql.catalog."
            + name
            + ".");
  }

  private static CatalogState state(TableName name, Table table) {
    if (!(table instanceof DeltaTableV2 delta)) {
      throw new ReadException(
          name
              + " is a view, or a table in another format than Delta. Only Delta tables can be managed: convert it, or use another name.");
    }
    Snapshot snapshot = delta.update();
    if (snapshot.version() < 0) {
      throw new ReadException(
          name
              + " is registered, but has no Delta log at "
              + delta.path()
              + ". Restore its files, or drop the table.");
    }
    Metadata metadata = snapshot.metadata();
    Protocol protocol = snapshot.protocol();
    Set<String> features = new HashSet<>(Scala.list(protocol.readerAndWriterFeatureNames()));
    Scala.list(protocol.implicitlySupportedFeatures())
        .forEach(feature -> features.add(feature.name()));
    List<List<String>> clustering =
        DeltaMetadata.mayBeClustered(features)
            ? optional(
                    (Option<?>) ClusteredTableUtils$.MODULE$.getClusteringColumnsOptional(snapshot))
                .stream()
                .flatMap(keys -> Scala.list((scala.collection.Iterable<?>) keys).stream())
                .map(key -> Scala.strings(key, "physicalName"))
                .toList()
            : List.of();
    String location =
        optional(delta.catalogTable())
            .filter(entry -> entry.tableType().equals(CatalogTableType.EXTERNAL()))
            .map(entry -> delta.path().toString())
            .orElse("");
    ObservedTable.Builder read =
        new DeltaMetadata(
                metadata.schemaString(),
                requireNonNullElse(metadata.description(), ""),
                Scala.strings(metadata, "partitionColumns"),
                Scala.map(metadata.configuration()),
                clustering,
                features,
                location)
            .toTable(name).toBuilder();
    features.stream()
        .filter(feature -> !SessionLimits.knowsFeature(feature))
        .forEach(
            feature ->
                read.unmodelled(
                    new Unmodelled(Unmodelled.Kind.READ_ONLY_FEATURE, List.of(feature), "")));
    return new TablePresent(read.build());
  }

  /**
   * Catalogs look for the thread's active session, and Scala throws checked exceptions unannounced.
   */
  private <T> T reading(Object what, Callable<T> read) {
    Option<SparkSession> previous = SparkSession.getActiveSession();
    SparkSession.setActiveSession(spark);
    try {
      return read.call();
    } catch (ReadException e) {
      throw e;
    } catch (Exception e) {
      throw new ReadException("Spark could not read " + what + ": " + SparkErrors.message(e), e);
    } finally {
      optional(previous)
          .ifPresentOrElse(SparkSession::setActiveSession, SparkSession::clearActiveSession);
    }
  }
}
