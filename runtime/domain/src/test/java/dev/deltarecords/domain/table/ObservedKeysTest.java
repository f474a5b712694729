package dev.deltarecords.domain.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.type.ScalarType;
import org.junit.jupiter.api.Test;

class ObservedKeysTest {
  @Test
  void aKeyWithoutANameHasThePlaceOfTheNameThatItGets() {
    TableName parent = TableName.parse("c.s.parent");
    ObservedTable table =
        ObservedTable.builder(TableName.parse("c.s.t"))
            .column(Column.of("a", ScalarType.INT))
            .column(Column.of("b", ScalarType.INT))
            .foreignKey(ForeignKey.of("b", parent, "id"))
            .foreignKey(ForeignKey.of("a", parent, "id").named("t_a_fk"))
            .build();

    assertThat(table.foreignKeys())
        .extracting(ForeignKey::name)
        .containsExactly("t_a_fk", "t_b_fk");
    assertThat(table.toBuilder().build()).isEqualTo(table);
  }
}
