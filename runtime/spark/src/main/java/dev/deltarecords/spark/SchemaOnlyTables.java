package dev.deltarecords.spark;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.spark.internal.DeclaredCatalog;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.connector.catalog.CatalogManager;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.expressions.Expressions;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.types.StructType;

/** The declared tables, and those that the SQL under check makes, as schemas with no data. */
final class SchemaOnlyTables {
  private static final String SESSION_CATALOG = "spark_catalog";

  private record SchemaOnly(String name, StructType columnTypes, List<String> partitions)
      implements Table {
    @Override
    @SuppressWarnings("deprecation")
    public StructType schema() {
      return columnTypes;
    }

    @Override
    public Transform[] partitioning() {
      return partitions.stream()
          .map(column -> Expressions.identity(QuotingUtils.quoteIdentifier(column)))
          .toArray(Transform[]::new);
    }

    @Override
    public Set<TableCapability> capabilities() {
      return EnumSet.of(
          TableCapability.BATCH_READ,
          TableCapability.BATCH_WRITE,
          TableCapability.TRUNCATE,
          TableCapability.OVERWRITE_BY_FILTER,
          TableCapability.OVERWRITE_DYNAMIC);
    }
  }

  /** By the lowercase parts of a name. A model has only one, since its file gives no schema. */
  private final Map<List<String>, Table> tables = new HashMap<>();

  SchemaOnlyTables(Tables declared) {
    for (DesiredTable table : declared) {
      StructType schema = new StructType();
      for (var column : table.columns()) {
        // Nullable means here that an INSERT may leave it out.
        boolean optional =
            SparkTypes.mayBeNull(column)
                || !column.defaultValue().isEmpty()
                || !column.generatedAs().isEmpty()
                || column.identity().isPresent();
        schema = schema.add(column.name(), SparkTypes.of(column), optional);
      }
      var name = table.name();
      tables.put(
          List.of(name.catalog(), name.schema(), name.table()),
          new SchemaOnly(name.toString(), schema, table.partitionedBy()));
    }
  }

  int size() {
    return tables.size();
  }

  /** Adds a table or view that the SQL makes. A declared table stays as it is declared. */
  void define(List<String> name, StructType schema) {
    tables.putIfAbsent(
        lower(name), new SchemaOnly(String.join(".", name), schema.asNullable(), List.of()));
  }

  /** Returns a copy of a session, with its settings and functions, that sees these tables. */
  SparkSession sessionLike(SparkSession spark) {
    SparkSession copy = (SparkSession) Scala.call(spark, "cloneSession");
    copy.listenerManager().clear();
    // A catalog manager reads the settings of whichever session is active.
    CatalogManager original = spark.sessionState().catalogManager();
    String catalog = spark.withActive(() -> original.currentCatalog().name());
    String[] namespace = spark.withActive(original::currentNamespace);
    return copy.withActive(
        () -> {
          CatalogManager manager = copy.sessionState().catalogManager();
          replaceCatalogs(copy, manager);
          manager.setCurrentCatalog(catalog);
          if (namespace.length > 0) {
            manager.setCurrentNamespace(namespace);
          }
          return copy;
        });
  }

  private void replaceCatalogs(SparkSession spark, CatalogManager manager) {
    Set<String> catalogs = new TreeSet<>(Set.of(SESSION_CATALOG));
    tables.keySet().stream()
        .filter(name -> name.size() > 1)
        .forEach(name -> catalogs.add(name.get(0)));
    for (String catalog : catalogs) {
      Class<?> kind =
          catalog.equals(SESSION_CATALOG) ? DeclaredCatalog.OfSession.class : DeclaredCatalog.class;
      spark.conf().set("spark.sql.catalog." + catalog, kind.getName());
      @SuppressWarnings("unchecked") // Both classes are.
      var declared = (Consumer<Function<Identifier, Optional<Table>>>) manager.catalog(catalog);
      declared.accept(table -> find(catalog, table));
    }
  }

  private Optional<Table> find(String catalog, Identifier table) {
    List<String> name = new ArrayList<>(List.of(catalog));
    name.addAll(List.of(table.namespace()));
    name.add(table.name());
    return Optional.ofNullable(
        tables.getOrDefault(lower(name), tables.get(lower(List.of(table.name())))));
  }

  private static List<String> lower(List<String> name) {
    return name.stream().map(part -> part.toLowerCase(Locale.ROOT)).toList();
  }
}
