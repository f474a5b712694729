package dev.deltarecords.spark.internal;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.DelegatingCatalogExtension;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * A catalog of tables that have a schema and nothing else, against which SQL can be analysed. It is
 * public only because Spark makes catalogs by their class's name.
 */
public final class DeclaredCatalog
    implements TableCatalog, Consumer<Function<Identifier, Optional<Table>>> {
  private String name = "";
  private Function<Identifier, Optional<Table>> tables = table -> Optional.empty();

  /** Called by Spark. */
  public DeclaredCatalog() {}

  /** The same for the session's catalog, whose own tables, views and functions stay in sight. */
  public static final class OfSession extends DelegatingCatalogExtension
      implements Consumer<Function<Identifier, Optional<Table>>> {
    private Function<Identifier, Optional<Table>> tables = table -> Optional.empty();

    /** Called by Spark. */
    public OfSession() {}

    @Override
    public void accept(Function<Identifier, Optional<Table>> lookup) {
      tables = lookup;
    }

    @Override
    public Table loadTable(Identifier table) throws NoSuchTableException {
      Optional<Table> declared = tables.apply(table);
      return declared.isPresent() ? declared.get() : super.loadTable(table);
    }

    @Override
    public Table loadTable(Identifier table, String version) throws NoSuchTableException {
      return loadTable(table);
    }

    @Override
    public Table loadTable(Identifier table, long timestamp) throws NoSuchTableException {
      return loadTable(table);
    }

    @Override
    public boolean namespaceExists(String[] namespace) {
      return true;
    }

    @Override
    public Map<String, String> loadNamespaceMetadata(String[] namespace) {
      return Map.of();
    }
  }

  /** Sets where the tables come from. */
  @Override
  public void accept(Function<Identifier, Optional<Table>> lookup) {
    tables = lookup;
  }

  @Override
  public void initialize(String name, CaseInsensitiveStringMap options) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Table loadTable(Identifier table) throws NoSuchTableException {
    return tables.apply(table).orElseThrow(() -> new NoSuchTableException(table));
  }

  @Override
  public Table loadTable(Identifier table, String version) throws NoSuchTableException {
    return loadTable(table);
  }

  @Override
  public Table loadTable(Identifier table, long timestamp) throws NoSuchTableException {
    return loadTable(table);
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    throw onlyAnalysed();
  }

  @Override
  public Table alterTable(Identifier table, TableChange... changes) {
    throw onlyAnalysed();
  }

  @Override
  public boolean dropTable(Identifier table) {
    throw onlyAnalysed();
  }

  @Override
  public void renameTable(Identifier from, Identifier to) {
    throw onlyAnalysed();
  }

  private static UnsupportedOperationException onlyAnalysed() {
    return new UnsupportedOperationException(
        "SQL is only analysed against this catalog, never run.");
  }
}
