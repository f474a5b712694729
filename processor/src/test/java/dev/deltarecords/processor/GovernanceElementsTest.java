package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import org.junit.jupiter.api.Test;

class GovernanceElementsTest {
  @Test
  void argumentsMayNameComponentsAndAnEmbeddedRecordMeansItsOwn() {
    DesiredTable table =
        Compiled.records(
                """
                record Contact(@Mask(function = "S.Hide", using = {"homeRegion", "id"}) String email, String homeRegion) {}
                @DeltaTable @RowFilter(function = "c.s.own", on = "homeRegion")
                record A(long id, String homeRegion, @Embedded(prefix = "payer_") Contact payer) {}
                """)
            .table("A");

    assertThat(table.column("payer_email").orElseThrow().mask())
        .contains(AccessPolicy.of("s.hide", "payer_home_region", "id"));
    assertThat(table.rowFilter()).contains(AccessPolicy.of("c.s.own", "home_region"));
  }

  @Test
  void thePackagesGrantsGoToTheTablesThatManageGrantsUnlessTheySayOtherwise() {
    Compiled compiled =
        Compiled.records(
            ", grants = {@Grant(to = \"all\", privileges = Privilege.SELECT), @Grant(to = \"etl\", privileges = Privilege.ALL_PRIVILEGES)}",
            """
            @DeltaTable(scope = Scope.METADATA) @Grant(to = "ALL", privileges = {}) record A(int id) {}
            @DeltaTable(scope = Scope.TAGS) record B(int id) {}
            """);

    assertThat(compiled.table("A").grants())
        .containsExactly(Grant.of("ALL"), Grant.of("etl", "ALL PRIVILEGES"));
    assertThat(compiled.table("B").grants()).isEmpty();
  }
}
