package dev.deltarecords.engine;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.render.Line;
import dev.deltarecords.engine.internal.render.ReportText;
import dev.deltarecords.engine.internal.run.Backend;
import dev.deltarecords.engine.internal.run.Diagnosis;
import dev.deltarecords.engine.internal.run.Inspection;
import dev.deltarecords.engine.internal.run.Session;
import dev.deltarecords.engine.internal.run.Settings;
import dev.deltarecords.engine.internal.run.SyncRun;
import dev.deltarecords.engine.internal.run.TableRows;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.engine.rule.Rule;
import java.util.Collection;
import java.util.List;

/**
 * Makes a catalog match declared tables, or says why that is not safe.
 *
 * <p>An engine is immutable. Each {@code with} method returns a view on the same backend, and
 * closing any view closes that backend.
 */
public final class Engine implements AutoCloseable {
  private final Backend backend;
  private final Settings settings;

  private Engine(Backend backend, Settings settings) {
    this.backend = backend;
    this.settings = settings;
  }

  /** Returns an engine on a backend of your own. The two ports may be one object. */
  public static Engine of(CatalogStateReader reader, PlanExecutor executor) {
    return new Engine(new Backend(reader, executor), Settings.DEFAULT);
  }

  /** Returns a view that puts the tables declared in one catalog, and keys to them, in another. */
  public Engine withCatalog(String from, String to) {
    return new Engine(backend, settings.with(settings.environment().withCatalog(from, to)));
  }

  /**
   * Returns a view that puts the tables declared in one schema, and keys to them, in another. Each
   * name is {@code schema} or {@code catalog.schema}.
   */
  public Engine withSchema(String from, String to) {
    return new Engine(backend, settings.with(settings.environment().withSchema(from, to)));
  }

  /** Returns a view that moves the declared locations in one folder to another. */
  public Engine withLocation(String from, String to) {
    return new Engine(backend, settings.with(settings.environment().withLocation(from, to)));
  }

  /**
   * Returns a view that gives one declared principal's grants to another. Principals that end up
   * the same get all that any of them is declared to have.
   */
  public Engine withPrincipal(String from, String to) {
    return new Engine(backend, settings.with(settings.environment().withPrincipal(from, to)));
  }

  /**
   * Returns a view that leaves out the declared masks, row filters and grants, so that the same
   * records work on a backend that has none.
   *
   * @throws IllegalStateException on Unity Catalog, where that would leave data unprotected
   */
  public Engine withoutGovernance() {
    backend.requireUnenforced();
    return new Engine(backend, settings.with(settings.environment().withoutGovernance()));
  }

  /** Returns a view with one more rule. The built-in rules cannot be switched off. */
  public Engine withRule(Rule rule) {
    return new Engine(backend, settings.withRule(rule));
  }

  /** Returns a view that works on at most this many tables at once. The default is 8. */
  public Engine withParallelism(int tables) {
    return new Engine(backend, settings.withParallelism(tables));
  }

  /**
   * Returns a view whose {@link #plan} also tries each plan on the table's rows, as a sync always
   * does, and reports how many would change or fail. A plain plan reads no rows.
   */
  public Engine withDataChecks() {
    return new Engine(backend, settings.withDataChecks());
  }

  /** Returns a view that also reports its progress to a listener. */
  public Engine withListener(SyncListener listener) {
    return new Engine(backend, settings.withListener(listener));
  }

  /**
   * Returns a view whose reads and writes also pass through an interceptor, outside any earlier
   * ones.
   */
  public Engine withInterceptor(Interceptor interceptor) {
    return new Engine(backend, settings.withInterceptor(interceptor));
  }

  /** Returns the name that a declared table has in this view. */
  public TableName nameOf(TableName declared) {
    return settings.environment().map(declared);
  }

  /**
   * Returns what {@link #sync} would do, and writes nothing. A table's failure is in the report.
   *
   * @throws IllegalArgumentException if a table is declared twice, or a mapping puts a foreign key
   *     and its target in different catalogs
   */
  public SyncReport plan(Tables tables) {
    return start(tables, SyncRun.Goal.CHANGE).preview();
  }

  /**
   * Applies every safe plan. A table that fails stops only itself and the tables that reference it.
   *
   * @throws SyncFailedException at the end, if any table failed
   * @throws IllegalArgumentException before any read, as {@link #plan} does
   */
  public SyncReport sync(Tables tables) {
    return orThrow(start(tables, SyncRun.Goal.CHANGE).sync());
  }

  /**
   * Plans again, and syncs only if the result is what was approved.
   *
   * @throws StalePlanException before anything runs, if it is not
   * @throws SyncFailedException at the end, if any table failed
   */
  public SyncReport apply(Tables tables, SavedPlan approved) {
    return orThrow(
        start(
                tables,
                approved.isOfFirstRelease()
                    ? SyncRun.Goal.CHANGE_AS_FIRST_RELEASE
                    : SyncRun.Goal.CHANGE)
            .apply(approved));
  }

  /**
   * Checks that code written against the declarations can read and write the live tables, and
   * writes nothing. Extra nullable columns and all metadata are tolerated.
   *
   * @throws SyncFailedException if a table or column is missing, a type differs, or an undeclared
   *     column needs a value
   */
  public SyncReport verify(Tables tables) {
    SyncReport report = start(tables, SyncRun.Goal.VERIFY).preview();
    if (report.hasFailures()) {
      throw new SyncFailedException(Line.join(ReportText.verification(report)), report);
    }
    return report;
  }

  /**
   * Reads every table of some schemas. The names are the catalog's own, and are not mapped.
   *
   * @throws ReadException if a schema cannot be listed
   */
  public CatalogContents inspect(Collection<SchemaName> schemas) {
    return new Inspection(new Session(backend, settings)).contents(schemas);
  }

  /**
   * Reads some tables and no others. The names are not mapped, and an absent table is left out. The
   * result covers no schema, and the keys that reference these tables are not searched for.
   *
   * @hidden
   */
  @Internal
  public CatalogContents inspectTables(Collection<TableName> tables) {
    return new Inspection(new Session(backend, settings)).tables(tables);
  }

  /**
   * Reads the Delta table at a location, as a record with that name and {@code location} would find
   * it. Neither is mapped. The result is empty if there is no table, and is otherwise as that of
   * {@link #inspectTables}.
   *
   * @throws ReadException if the catalog lacks the name, and the location cannot be read
   * @hidden
   */
  @Internal
  public CatalogContents inspectLocation(TableName name, String location) {
    return new Inspection(new Session(backend, settings)).at(name, location);
  }

  /**
   * Tries each kind of read that a sync needs on one schema, whose name is not mapped, and says
   * what works. It writes nothing.
   */
  public List<Finding> diagnose(SchemaName schema) {
    return new Diagnosis(new Session(backend, settings), schema).findings();
  }

  /**
   * Lists the live tables that nothing declares, in the schemas where something is declared with
   * more than scope {@code REFERENCE}. A sync never touches them.
   *
   * @throws ReadException if a schema cannot be listed
   */
  public List<TableName> undeclaredTables(Tables tables) {
    return new Inspection(new Session(backend, settings)).undeclared(tables);
  }

  /**
   * Returns the rows of a record's table, under its name in this view. Nothing is read yet.
   *
   * @throws dev.deltarecords.engine.rows.RowException if the backend has no rows
   */
  public <R> Rows<R> rows(RowType<R> type) {
    return new TableRows<>(backend, settings, type);
  }

  /** Releases the backend's resources. */
  @Override
  public void close() {
    backend.close();
  }

  private SyncRun start(Tables tables, SyncRun.Goal goal) {
    return new SyncRun(new Session(backend, settings), tables, goal);
  }

  private static SyncReport orThrow(SyncReport report) {
    if (report.hasFailures()) {
      throw new SyncFailedException(report.render(), report);
    }
    return report;
  }
}
