package dev.deltarecords.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.rows.RowType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A migration with every kind of step, for a backend that sends one statement at a time, and all
 * that can come between two of them.
 */
public final class InterruptedMigration {
  private record Person(
      long id,
      @Nullable String zip,
      @Nullable String note,
      String email,
      @Nullable String first,
      boolean active,
      @Nullable String shout) {}

  private final Engine engine;
  private final TableName name;
  private final Consumer<String> sql;
  private final Tables older;
  private final Tables newer;
  private final List<Person> expected = new ArrayList<>();
  private final Set<String> seen = ConcurrentHashMap.newKeySet();
  private long ids;

  /**
   * Creates the table as the older release has it, with a row.
   *
   * @param sql runs another writer's statement, and throws if it fails
   */
  public InterruptedMigration(Engine engine, TableName name, Consumer<String> sql) {
    this.engine = engine;
    this.name = name;
    this.sql = sql;
    this.older =
        Tables.of(
            table(
                    1,
                    Column.of("zip", ScalarType.INT).withTag("pii", "yes"),
                    text("note"),
                    text("email"),
                    text("full_name"))
                .build());
    this.newer =
        Tables.of(
            table(
                    2,
                    text("zip")
                        .withTag("pii", "yes")
                        .withConvertedFrom("INT")
                        .withConvertedBy("concat('Z', zip)"),
                    text("note"),
                    text("email").notNull().withBackfill("'none'"),
                    text("first").withBackfill("concat(substring_index(full_name, ' ', 1), zip)"),
                    Column.of("active", ScalarType.BOOLEAN).notNull().withBackfill("true"),
                    text("shout").withBackfill("upper(note)"))
                .dropped("full_name")
                .build());
    engine.sync(older);
    assertThat(write(0)).isTrue();
  }

  private DesiredTable.Builder table(int revision, Column... columns) {
    return DesiredTable.builder(name)
        .column(Column.of("id", ScalarType.BIGINT).notNull())
        .columns(List.of(columns))
        .check("short_zip", "zip IS NULL OR length(zip) < 9")
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .revision(revision);
  }

  private static Column text(String name) {
    return Column.of(name, ScalarType.STRING);
  }

  /** Returns how many statements the migration has. */
  public int statements() {
    return engine.plan(newer).tableRuns().get(0).plannedSqlStatements().size();
  }

  /**
   * Fails the sync after some statements, lets writers and the older release come, and syncs again.
   */
  public void failAfter(int statements) {
    assertThatThrownBy(
            () ->
                before(
                        statement -> {
                          if (statement.index() == statements) {
                            throw new StatementException(
                                StatementException.Outcome.UNKNOWN, "Killed.");
                          }
                        })
                    .sync(newer))
        .isInstanceOf(SyncFailedException.class)
        .hasMessageContaining("Killed.");
    syncOlder();
    write(0);
    engine.sync(newer);
    assertFinished();
  }

  /**
   * Stops each sync at the first statement that none has reached yet. There the older release
   * syncs, and then a second sync of the newer, which is stopped in turn. So every statement is
   * both the one at which a sync resumes and one that a sync sends after another has finished.
   */
  public void syncBetweenEachPair() {
    syncWithAnotherInside();
    assertFinished();
  }

  private void syncWithAnotherInside() {
    AtomicBoolean interrupted = new AtomicBoolean();
    before(
            statement -> {
              if (!interrupted.get() && seen.add(statement.sql())) {
                interrupted.set(true);
                if (seen.size() > 1) {
                  syncOlder();
                }
                syncWithAnotherInside();
              }
            })
        .sync(newer);
  }

  /** Lets writers commit before each statement, and returns how many could. */
  public int writeBetweenEachPair() {
    before(
            statement -> {
              if (seen.add(statement.sql())) {
                // The writers that know more columns come only once the others are shut out.
                boolean unused = write(0) || write(1) || write(2);
              }
            })
        .sync(newer);
    assertFinished();
    return expected.size() - 1;
  }

  private Engine before(Consumer<CompiledStatement> action) {
    return engine.withInterceptor(
        new Interceptor() {
          @Override
          public void write(List<CompiledStatement> statements, Runnable backend) {
            action.accept(statements.get(0));
            backend.run();
          }
        });
  }

  private void syncOlder() {
    CatalogContents before = engine.inspectTables(List.of(name));
    try {
      assertThat(engine.sync(older).hasChanges()).isFalse();
    } catch (SyncFailedException e) {
      assertThat(e.report().tableRuns().get(0).status()).isEqualTo(TableStatus.PLANNING_FAILED);
    }
    assertThat(engine.inspectTables(List.of(name))).isEqualTo(before);
  }

  /** Returns whether one of three writers could commit a row. */
  private boolean write(int writer) {
    long id = ++ids;
    String row =
        List.of(
                "(id, note, zip, full_name) VALUES (%d, 'n', 12, 'Given Family')",
                "(id, note) VALUES (%d, 'n')",
                "(id, note, email, active) VALUES (%d, 'n', 'e', false)")
            .get(writer);
    try {
      sql.accept("INSERT INTO " + name + " " + row.replace("%d", Long.toString(id)));
    } catch (Exception refused) {
      return false;
    }
    expected.add(
        new Person(
            id,
            writer == 0 ? "Z12" : null,
            "n",
            writer == 2 ? "e" : "none",
            writer == 0 ? "Given12" : null,
            writer != 2,
            "N"));
    return true;
  }

  private void assertFinished() {
    SyncReport next = engine.plan(newer);
    assertThat(next.hasChanges() || next.hasFailures())
        .as(next.renderDiff() + next.render())
        .isFalse();
    assertThat(engine.rows(RowType.of(Person.class, newer.toList().get(0))).toList())
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(engine.inspectTables(List.of(name)).tables().get(0).properties().keySet())
        .noneMatch(
            key -> key.startsWith(TableProperties.MIGRATION_PREFIX) || key.contains("__old"));
  }
}
