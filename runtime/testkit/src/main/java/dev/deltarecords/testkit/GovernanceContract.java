package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The part of the suite on masks, row filters and grants. Its functions hide nothing. */
abstract class GovernanceContract extends MigrationContract {
  private static final Column EMAIL = column("email", "STRING");

  private record Before(long id, @Nullable String email) {}

  private record After(long id, @Nullable String email, String contact) {}

  /** Creates a function, and returns its name without the catalog. */
  private String function(String name, String definition) {
    if (has(Capability.GOVERNANCE)) {
      createFunction("CREATE OR REPLACE FUNCTION " + schema() + ".contract_" + name + definition);
    }
    return schema().schema() + ".contract_" + name;
  }

  private AccessPolicy mask() {
    return AccessPolicy.of(function("mask", "(v STRING) RETURNS STRING RETURN v"));
  }

  private AccessPolicy maskById() {
    return AccessPolicy.of(
        function("mask_by", "(v STRING, k BIGINT) RETURNS STRING RETURN v"), "id");
  }

  private AccessPolicy filter() {
    return AccessPolicy.of(function("filter", "() RETURNS BOOLEAN RETURN true"));
  }

  private AccessPolicy filterById() {
    return AccessPolicy.of(function("filter_by", "(k BIGINT) RETURNS BOOLEAN RETURN true"), "id");
  }

  /** Syncs and returns true, or checks that the refusal names the annotation and returns false. */
  private boolean syncOrName(String annotation, DesiredTable.Builder table) {
    readsGrants = true;
    if (syncIfAble(Capability.GOVERNANCE, table)) {
      return true;
    }
    assertThat(engine().plan(tables(table)).tableRuns().get(0).failures())
        .anyMatch(failure -> failure.message().contains(annotation));
    return false;
  }

  /** A mask is part of CREATE, is replaced in place, and goes only when its function is named. */
  @Test
  public void managesMasks() {
    TableName name = name("masks");
    if (!syncOrName(
        "@Mask on email", table(name, EMAIL.withMask(maskById()).withComment(awkwardText())))) {
      return;
    }
    assertThat(live(name, "email").mask()).contains(maskById().on(name));

    sync(table(name, EMAIL.withMask(mask())));
    assertSettled(tables(table(name, EMAIL)));
    assertSettled(tables(table(name, EMAIL.withRemovedMask(maskById().function()))));
    assertThat(live(name, "email").mask()).contains(mask().on(name));

    sync(table(name, EMAIL.withRemovedMask(mask().function())));
    assertThat(live(name, "email").mask()).isEmpty();
  }

  /** So is a row filter. */
  @Test
  public void managesRowFilters() {
    TableName name = name("filters");
    if (!syncOrName("@RowFilter", table(name).rowFilter(filterById()))) {
      return;
    }
    assertThat(live(name).rowFilter()).contains(filterById().on(name));

    sync(table(name).rowFilter(filter()));
    assertSettled(tables(table(name)));
    assertSettled(tables(table(name).removedRowFilter(filterById().function())));
    assertThat(live(name).rowFilter()).contains(filter().on(name));

    sync(table(name).removedRowFilter(filter().function()));
    assertThat(live(name).rowFilter()).isEmpty();
  }

  /** A named principal has just its declared privileges, and any other keeps what it has. */
  @Test
  public void managesGrants() {
    TableName name = name("grants");
    String to = principal();
    if (!syncOrName(
        "@Grant to " + to,
        table(name).grant(Grant.of(to, "SELECT", "APPLY TAG", Grant.ALL_PRIVILEGES)))) {
      return;
    }
    sync(table(name).grant(Grant.of(to, "SELECT", "MODIFY")));
    assertSettled(tables(table(name)));
    assertThat(live(name).grants()).containsExactly(Grant.of(to, "MODIFY", "SELECT"));

    engine().withPrincipal("readers", to).sync(tables(table(name).grant(Grant.of("readers"))));
    assertThat(live(name).grants()).isEmpty();
  }

  /** What cannot go with a live mask or filter is refused, though the record declares neither. */
  @Test
  public void refusesWhatAPolicyBlocks() {
    TableName name = name("blocked");
    if (!syncOrName("@RowFilter", evolving(name, EMAIL.withMask(mask())).rowFilter(filter()))) {
      return;
    }
    assertRefused("CheckBesidePolicy", evolving(name, EMAIL).check("positive", "id > 0"));
    assertRefused("ColumnUsedByPolicy", evolving(name).dropped("email"));
    assertRefused(
        "ColumnUsedByPolicy", evolving(name, EMAIL.withName("mail").withRenamedFrom("email")));
    assertRefused("RowsAreHidden", evolving(name, EMAIL, column("n", "INT").withBackfill("1")));
    assertRefused(
        "NoSafeOrder", evolving(name, EMAIL.withMask(maskById())).rowFilter(filterById()));
  }

  /** A new column is masked and then filled, and a masked one is never copied. */
  @Test
  public void fillsUnderANewMask() {
    TableName name = name("masked_fill");
    assumeTrue(
        has(Capability.GOVERNANCE) && has(Capability.MIGRATIONS), "other tests check the refusals");
    sync(table(name, EMAIL));
    engine()
        .rows(RowType.of(Before.class, table(name, EMAIL).build()))
        .append(List.of(new Before(1, "a@b")));
    Column contact = column("contact", "STRING").notNull().withBackfill("upper(email)");

    assertRefused("RowsAreHidden", table(name, EMAIL.withMask(mask()), contact));
    DesiredTable.Builder next = table(name, EMAIL, contact.withMask(maskById()));
    sync(next);

    assertThat(engine().rows(RowType.of(After.class, next.build())).toList())
        .containsExactly(new After(1, "a@b", "A@B"));
  }

  /** They can be left out, unless the backend enforces them. */
  @Test
  public void leavesGovernanceOutOnRequest() {
    TableName name = name("ungoverned");
    Tables tables =
        tables(
            table(name, EMAIL.withMask(mask()))
                .rowFilter(filter())
                .grant(Grant.of(principal(), "SELECT")));
    if (has(Capability.GOVERNANCE) && enforcesGovernance()) {
      assertThatThrownBy(engine()::withoutGovernance).isInstanceOf(IllegalStateException.class);
      return;
    }
    Engine plain = engine().withoutGovernance();
    plain.sync(tables);

    assertThat(plain.plan(tables).hasChanges()).isFalse();
    ObservedTable live = live(name);
    assertThat(live.columns()).contains(EMAIL);
    assertThat(live.rowFilter()).isEmpty();
    assertThat(live.grants()).isEmpty();
  }
}
