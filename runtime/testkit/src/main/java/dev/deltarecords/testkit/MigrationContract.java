package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.report.DataCheck;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The part of the suite that changes tables which hold rows. */
abstract class MigrationContract extends RowContract {
  private record Before(
      long id, int zip, @Nullable String name, @Nullable String email, @Nullable Integer owner) {}

  private record After(
      long id,
      String postcode,
      String email,
      @Nullable Long owner,
      @Nullable String first,
      boolean active) {}

  private record Loose(long id, @Nullable String code, @Nullable String email) {}

  private record Coded(long id, @Nullable Integer code, @Nullable String email) {}

  private record Id(long id) {}

  private <R extends Record> Rows<R> rows(Class<R> record, DesiredTable.Builder table) {
    return engine().rows(RowType.of(record, table.build()));
  }

  /**
   * One sync converts, renames, tightens, splits and adds, and what the old columns had survives.
   */
  @Test
  public void migratesRowsInOneSync() {
    assumeTrue(has(Capability.ROWS), "The backend has no rows");
    TableName owners = name("owners");
    TableName name = name("people");
    DesiredTable.Builder parent = table(owners).primaryKey(PrimaryKey.of("id"));
    Column zip =
        column("zip", "INT")
            .notNull()
            .withComment(awkwardText())
            .withTag("pii", "yes")
            .withDefaultValue("0");
    DesiredTable.Builder before =
        evolving(
                name,
                zip,
                column("name", "STRING").withTag("pii", "yes"),
                column("email", "STRING"),
                column("owner", "INT"))
            .primaryKey(PrimaryKey.of("id", "zip"))
            .check("known", "zip >= 0")
            .revision(1);
    sync(parent, before);
    rows(Before.class, before)
        .append(
            List.of(
                new Before(1, 42, "Given Family", null, 7),
                new Before(2, 90210, null, "b@example.com", null)));

    Column postcode =
        zip.withName("postcode").withType(DataType.parse("VARCHAR(5)")).withDefaultValue("'00000'");
    DesiredTable.Builder after =
        evolving(
                name,
                postcode
                    .withRenamedFrom("zip")
                    .withConvertedFrom("INT")
                    .withConvertedBy("lpad(CAST(zip AS STRING), 5, '0')"),
                column("email", "STRING").notNull().withBackfill("concat(id, '@example.com')"),
                column("owner", "BIGINT").withConvertedFrom("INT").withConvertedBy("owner * 10"),
                column("first", "STRING")
                    .withBackfill("concat(substring_index(name, ' ', 1), zip + 1)"),
                column("active", "BOOLEAN").notNull().withBackfill("email IS NOT NULL"))
            .dropped("name")
            .primaryKey(PrimaryKey.of("id", "postcode"))
            .foreignKey(ForeignKey.of("owner", owners, "id"))
            .check("known", "length(postcode) = 5")
            .revision(2);
    if (!syncIfAble(Capability.MIGRATIONS, after, parent)) {
      return;
    }

    assertThat(rows(After.class, after).toList())
        .containsExactlyInAnyOrder(
            new After(1, "00042", "1@example.com", 70L, "Given43", false),
            new After(2, "90210", "b@example.com", null, null, true));
    ObservedTable live = live(name);
    assertThat(live.columns())
        .extracting(Column::name)
        .containsExactly("id", "postcode", "email", "owner", "first", "active");
    assertThat(live(name, "postcode")).isEqualTo(postcode);
    assertThat(live.properties().keySet())
        .noneMatch(
            key -> key.startsWith(TableProperties.MIGRATION_PREFIX) || key.contains("__old"));
  }

  /** A struct can gain a field and be filled in one sync, and a rebuilt struct can stay null. */
  @Test
  public void migratesStructs() {
    assumeTrue(has(Capability.ROWS), "The backend has no rows");
    record Zip(@Nullable Integer zip) {}
    record Place(@Nullable Integer zip, @Nullable String town) {}
    record Old(long id, @Nullable Zip home, @Nullable Zip work) {}
    record Filled(long id, Place home, @Nullable Place office) {}
    TableName name = name("homes");
    DesiredTable.Builder before =
        evolving(name, column("home", "STRUCT<zip: INT>"), column("work", "STRUCT<zip: INT>"))
            .revision(1);
    sync(before);
    rows(Old.class, before)
        .append(List.of(new Old(1, new Zip(7), new Zip(8)), new Old(2, null, null)));

    String place = "STRUCT<zip: INT, town: STRING>";
    DesiredTable.Builder after =
        evolving(
                name,
                column("home", place)
                    .notNull()
                    .withBackfill("named_struct('zip', 0, 'town', 'none')"),
                column("office", place)
                    .withBackfill(
                        "IF(work IS NULL, NULL, named_struct('zip', work.zip, 'town', 'x'))"))
            .dropped("work")
            .revision(2);
    if (syncIfAble(Capability.MIGRATIONS, after)) {
      assertThat(rows(Filled.class, after).toList())
          .containsExactlyInAnyOrder(
              new Filled(1, new Place(7, null), new Place(8, "x")),
              new Filled(2, new Place(0, "none"), null));
    }
  }

  /** Delta's own ALTER COLUMN erases such a struct, so a backend must prevent that, or refuse. */
  @Test
  public void keepsTheValuesOfAStructWithLimitedText() {
    assumeTrue(
        has(Capability.ROWS) && has(Capability.TEXT_LIMITS), "The backend has no rows or limits");
    record Coin(@Nullable String code, @Nullable Integer cents) {}
    record Price(long id, @Nullable Coin price) {}
    TableName name = name("prices");
    Column price = column("price", "STRUCT<code: VARCHAR(3), cents: INT>");
    DesiredTable.Builder before = evolving(name, price, column("note", "VARCHAR(3)"));
    sync(before);
    Price row = new Price(1, new Coin("EUR", 250));
    Rows<Price> rows = rows(Price.class, evolving(name, price));
    rows.append(List.of(row));

    Column note = column("note", "VARCHAR(9)").withComment("Longer.");
    for (DesiredTable.Builder next :
        List.of(evolving(name, price, note), evolving(name, price.withComment("Gross."), note))) {
      if (engine().plan(tables(next)).hasFailures()) {
        assertRefused(ValidationFailure.NOT_SUPPORTED_BY_BACKEND, next);
      } else {
        sync(next);
      }
      assertThat(rows.toList()).containsExactly(row);
    }
  }

  /** Whatever existing rows fail is found before the first statement, and counted. */
  @Test
  public void rowsThatFailLeaveTheTableUntouched() {
    assumeTrue(has(Capability.MIGRATIONS), "The backend has no migrations");
    TableName name = name("failing");
    DesiredTable.Builder before =
        evolving(name, column("code", "STRING"), column("email", "STRING")).revision(1);
    sync(before);
    List<Loose> stored =
        List.of(
            new Loose(1, "1", null),
            new Loose(2, "x", null),
            new Loose(3, "99999999999", null),
            new Loose(4, null, "d"));
    rows(Loose.class, before).append(stored);
    ObservedTable untouched = live(name);
    Tables after =
        tables(
            evolving(
                    name,
                    column("code", "INT")
                        .withConvertedFrom("STRING")
                        .withConvertedBy("CAST(code AS INT)"),
                    column("email", "STRING").notNull(),
                    column("label", "VARCHAR(2)").withBackfill("code"))
                .tightened("email")
                .check("small", "id < 4")
                .comment("New.")
                .revision(2));

    assertThat(engine().plan(after).hasFailures()).isFalse();
    SyncReport failed =
        catchThrowableOfType(SyncFailedException.class, () -> engine().sync(after)).report();

    for (SyncReport report : List.of(engine().withDataChecks().plan(after), failed)) {
      TableRun run = report.tableRuns().get(0);
      assertThat(run.dataChecks())
          .containsExactly(
              new DataCheck("fill", "code", 4, 4, run.dataChecks().get(0).failing()),
              new DataCheck("fill", "label", 4, 4, 1),
              new DataCheck("conversion", "code", 4, 0, 2),
              new DataCheck("not_null", "email", 4, 0, 3),
              new DataCheck("check", "small", 4, 0, 1));
      assertThat(run.failures())
          .map(
              failure ->
                  ((ValidationFailure) failure).rule()
                      + " "
                      + failure.message().replaceAll(".* (\\d+ rows?)\\..*", "$1"))
          .containsExactly(
              "RowsFailConversion 2 rows",
              "RowsHoldNulls 3 rows",
              "RowsFailFill 1 row",
              "RowsFailCheck 1 row");
    }
    assertThat(live(name)).isEqualTo(untouched);
    assertThat(rows(Loose.class, before).toList()).containsExactlyInAnyOrderElementsOf(stored);
  }

  /** A value that arrives after the rows were tested, and cannot be converted, is not lost. */
  @Test
  public void aLateRowThatFailsAConversionKeepsItsValue() {
    assumeTrue(has(Capability.MIGRATIONS), "The backend has no migrations");
    TableName name = name("late");
    Column email = column("email", "STRING");
    DesiredTable.Builder before = evolving(name, column("code", "STRING"), email).revision(1);
    sync(before);
    rows(Loose.class, before).append(List.of(new Loose(1, "1", null)));
    Function<String, DesiredTable.Builder> convertedBy =
        expression ->
            evolving(
                    name,
                    column("code", "INT").withConvertedFrom("STRING").withConvertedBy(expression),
                    email)
                .revision(2);
    Engine overtaken =
        engine()
            .withInterceptor(
                new Interceptor() {
                  @Override
                  public void write(List<CompiledStatement> statements, Runnable backend) {
                    if (statements.get(0).index() == 0) {
                      rows(Loose.class, before).append(List.of(new Loose(2, "none", null)));
                    }
                    backend.run();
                  }
                });

    Tables losing = tables(convertedBy.apply("CAST(nullif(code, 'none') AS INT)"));
    SyncReport failed =
        catchThrowableOfType(SyncFailedException.class, () -> overtaken.sync(losing)).report();

    TableRun run = failed.tableRuns().get(0);
    assertThat(run.dataChecks()).contains(new DataCheck("conversion", "code", 2, 0, 1));
    assertThat(run.failures().get(0).message()).contains("Cannot convert", "1 row");

    DesiredTable.Builder after =
        convertedBy.apply("CAST(CASE WHEN code = 'none' THEN '-1' ELSE code END AS INT)");
    sync(after);
    assertThat(rows(Coded.class, after).toList())
        .containsExactlyInAnyOrder(new Coded(1, 1, null), new Coded(2, -1, null));
  }

  /**
   * A renamed table keeps its rows and its keys in both directions, and old code makes no twin of
   * it.
   */
  @Test
  public void renamesATable() {
    assumeTrue(has(Capability.ROWS) && has(Capability.KEYS), "The backend has no rows or no keys");
    TableName regions = name("regions");
    TableName old = name("customers");
    TableName renamed = name("clients");
    TableName orders = name("orders");
    DesiredTable.Builder parent = table(regions).primaryKey(PrimaryKey.of("id"));
    Function<TableName, DesiredTable.Builder> customers =
        name ->
            table(name, column("region", "BIGINT"), column("boss", "BIGINT"))
                .primaryKey(PrimaryKey.of("id"))
                .tag("team", "a")
                .foreignKey(ForeignKey.of("region", regions, "id"))
                .foreignKey(ForeignKey.of("boss", name, "id"));
    Function<TableName, DesiredTable.Builder> child =
        target -> table(orders).foreignKey(ForeignKey.of("id", target, "id"));
    sync(parent, customers.apply(old), child.apply(old));
    rows(Id.class, table(old)).append(List.of(new Id(1)));

    DesiredTable.Builder next =
        customers.apply(renamed).renamedFrom(old.table()).comment("Renamed.");
    DesiredTable.Builder referencing = child.apply(renamed).comment("Changed too.");
    if (!has(Capability.TABLE_RENAMES)) {
      assertRefused(ValidationFailure.NOT_SUPPORTED_BY_BACKEND, next, parent, referencing);
      return;
    }
    SyncReport report = sync(next, parent, referencing);

    assertThat(report.tableRuns())
        .flatMap(TableRun::changes)
        .filteredOn(change -> change.risk() != Risk.SAFE)
        .extracting(ChangeRecord::subject)
        .containsExactly(old.toString());
    assertThat(find(old)).isEmpty();
    assertThat(rows(Id.class, table(renamed)).toList()).containsExactly(new Id(1));
    assertThat(live(renamed).foreignKeys())
        .extracting(ForeignKey::references)
        .containsExactlyInAnyOrder(regions, renamed);
    assertThat(live(orders).foreignKeys())
        .extracting(ForeignKey::references)
        .containsExactly(renamed);
    assertRefused("TableWasRenamed", customers.apply(old), parent);
    sync(table(old), next, parent);
  }
}
