package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableBuilderTest {
  private static final String COLUMNS =
      "id INT / not null; s STRUCT<x: INT>; @comment C.; @location /t; ";
  private static final String REMOVABLE =
      "@tag k; @property k; @check c=id > 0; @key id; @foreign id -> p(id) as fk; ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@partition id; @scope TAGS",
        "@cluster s.x; @revision 3; @absent gone",
        "@auto; @dropped z; @ignore x*"
      })
  void aDeclarationSurvivesItsBuilder(String more) {
    DesiredTable table = declared(COLUMNS + REMOVABLE + more);
    assertThat(table.toBuilder().build()).isEqualTo(table);
  }

  @Test
  void aLiveTableSurvivesItsBuilder() {
    ObservedTable complete =
        observed(
            COLUMNS + REMOVABLE + "@cluster s.x; @auto; @streaming; @feature f; @inbound c=fk");
    ObservedTable incomplete = complete.toBuilder().inboundKeysIncomplete().build();
    assertThat(complete.toBuilder().build()).isEqualTo(complete).isNotEqualTo(incomplete);
    assertThat(incomplete.toBuilder().build().inboundKeysIncomplete()).isTrue();
    assertThat(incomplete.withInboundKeys(complete.inboundKeys()).inboundKeysIncomplete())
        .isFalse();
  }

  @Test
  void aTemplateOfTheOtherKindGivesOnlyWhatBothKindsHave() {
    String shared = COLUMNS + REMOVABLE;
    assertThat(DesiredTable.builderFrom(observed(shared + "@feature f")).build())
        .isEqualTo(declared(shared));
    assertThat(ObservedTable.builderFrom(declared(shared + "@revision 2")).build())
        .isEqualTo(observed(shared));
  }

  @Test
  void partsAreRemovedFromTheCopyOnly() {
    String full = COLUMNS + REMOVABLE + "@cluster id; @auto; @check kept=true; @foreign s -> p(id)";
    ObservedTable table = observed(full);
    assertThat(
            table.toBuilder()
                .removeTag("k")
                .removeProperty("k")
                .removeCheck("C")
                .removePrimaryKey()
                .removeForeignKey("FK")
                .removeClustering()
                .build())
        .isEqualTo(observed(COLUMNS + "@check kept=true; @foreign s -> p(id)"));
    assertThat(table).isEqualTo(observed(full));
  }
}
