package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Declared and live tables as values. */
class TableTest {
  private static final String BASE = "id BIGINT / not null; n BIGINT";

  @Test
  void keysTakeTheirColumnsSpellingCanonicalOrderAndAName() {
    DesiredTable table =
        declaration("Orders", "Id INT / not null; at DATE")
            .primaryKey(PrimaryKey.of("ID").withRely())
            .foreignKey(ForeignKey.of(List.of("id", "AT"), name("p"), List.of("x", "y")).withRely())
            .build();
    assertThat(table.primaryKey()).contains(new PrimaryKey("orders_pk", List.of("Id"), true));
    assertThat(table.foreignKeys())
        .containsExactly(
            new ForeignKey(
                "orders_at_id_fk", List.of("at", "Id"), name("p"), List.of("y", "x"), true));
    assertThat(KeyTarget.of(table).primaryKey()).map(Column::name).containsExactly("Id");
  }

  @Test
  void aGeneratedKeyNameIsMadeValidButStaysDistinct() {
    assertThat(Stream.of("a", "b"))
        .map(last -> declaration("t".repeat(254) + last, BASE + "; @key id").build())
        .map(table -> table.primaryKey().orElseThrow().name())
        .doesNotHaveDuplicates()
        .allMatch(key -> key.length() == 255);
    assertThat(
            declared("a~b INT; a.b INT; @mapped; @foreign a~b -> p(x); @foreign a.b -> p(x)")
                .foreignKeys())
        .map(ForeignKey::name)
        .doesNotHaveDuplicates()
        .allMatch(key -> key.matches("t_a_b_fk_\\p{XDigit}{8}"));
  }

  @Test
  void namesAreSortedByCodePoint() {
    assertThat(declared("id INT; @tag 😀; @tag ﬁ; @tag ab; @tag a; @tag B").tags().keySet())
        .containsExactly("B", "a", "ab", "ﬁ", "😀");
  }

  @Test
  void aColumnIsFoundInAnyCaseAndAFieldOnlyThroughStructs() {
    ObservedTable table = observed("a INT; s STRUCT<Zip: DATE>; l ARRAY<INT>");
    assertThat(table.column("A")).contains(Column.of("a", ScalarType.INT));
    assertThat(table.column("b")).isEmpty();
    assertThat(table.column(ColumnPath.of("S", "zip"))).contains(Column.of("Zip", ScalarType.DATE));
    assertThat(table.column(ColumnPath.of("l", "element"))).isEmpty();
  }

  @Test
  void aClusteringKeyIsAColumnBeforeItIsAPath() {
    assertThat(
            declared("s.x INT; s STRUCT<x: INT>; a.b STRUCT<c: INT>; @cluster S.X,a.b.C")
                .clusteredBy())
        .containsExactly(ColumnPath.of("s.x"), ColumnPath.of("a.b", "c"));
    assertThat(observed("id INT; @cluster gone").clusteredBy())
        .containsExactly(ColumnPath.of("gone"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " / not null",
        " / comment c",
        " / tag k",
        " / shared old",
        " / default 1",
        " / generated id",
        " / identity",
        "; more INT",
        "; @comment c",
        "; @tag k",
        "; @property k",
        "; @check c=id > 0",
        "; @partition n",
        "; @cluster n",
        "; @auto",
        "; @location /t",
        "; @key id",
        "; @foreign n -> p(id)",
        "; @revision 1"
      })
  void everyPartOfATableCountsInEquality(String more) {
    assertThat(declared(BASE + more))
        .isEqualTo(declared(BASE + more))
        .hasSameHashCodeAs(declared(BASE + more))
        .isNotEqualTo(declared(BASE))
        .isNotEqualTo(observed(BASE + more));
    assertThat(observed(BASE + more))
        .isEqualTo(observed(BASE + more))
        .hasSameHashCodeAs(observed(BASE + more))
        .isNotEqualTo(observed(BASE))
        .isNotEqualTo(declared(BASE + more));
  }

  @Test
  void soDoTheOwnPartsOfEachKind() {
    assertThat(Stream.of("", "@scope TAGS", "@absent k", "@dropped x", "@ignore k"))
        .map(more -> declared(BASE + ";" + more))
        .doesNotHaveDuplicates();
    assertThat(Stream.of("", "@streaming", "@feature clustering", "@inbound c=fk"))
        .map(more -> observed(BASE + ";" + more))
        .doesNotHaveDuplicates();
    assertThat(observed(BASE).toString()).contains("ObservedTable", "dev.s.t", "Long");
  }

  @Test
  void aColumnsWithMethodsKeepItsOtherAttributes() {
    String attributes =
        " / not null / comment c / tag k=v / shared z / default 1 / generated 2 / identity";
    Column column = observed("a INT" + attributes).columns().get(0);
    assertThat(column.withName("b").withType(ScalarType.DATE))
        .isEqualTo(observed("b DATE" + attributes).columns().get(0))
        .isNotEqualTo(column.withName("b"))
        .isNotEqualTo(column.withType(ScalarType.DATE));
    assertThat(column.withRenamedFrom("z")).isNotEqualTo(column);
    assertThat(column.withSharedRenamedFrom("").sharedHint()).isFalse();
    assertThat(column.toField())
        .isEqualTo(
            StructField.of("a", ScalarType.INT).notNull().withComment("c").withRenamedFrom("z"));
  }

  @Test
  void retargetingMovesATableItsKeysAndItsLocationOnly() {
    String rest = BASE + "; @ignore x*; @revision 2; @tag k; @dropped z; @foreign n -> ";
    DesiredTable moved =
        declared(rest + "p(id); @location /dev")
            .retarget(old -> TableName.of("prod", old.schema(), old.table()), "/prod");
    assertThat(moved)
        .isEqualTo(declaration("prod.s.t", rest + "prod.s.p(id); @location /prod").build());
    assertThat(moved.ignoredTags()).containsExactly("x*");
  }

  @Test
  void aLiveTableSortsItsFeaturesAndInboundKeys() {
    ObservedTable table =
        observed("id INT; @feature b,a,b; @inbound z=a; @inbound c=b; @inbound c=a");
    assertThat(table.features()).containsExactly("a", "b");
    assertThat(table.inboundKeys())
        .map(key -> key.table().table() + key.name())
        .containsExactly("ca", "cb", "za");
    assertThat(table.withInboundKeys(List.of())).isEqualTo(observed("id INT; @feature a,b"));
  }

  @Test
  void aLiveTableCannotContradictItself() {
    assertThatThrownBy(() -> observed("a INT; A INT")).hasMessageContaining("two columns");
    assertThatThrownBy(() -> observed("a INT; @foreign a -> p(x,y)"))
        .hasMessageContaining("pairs [a] with [x, y]");
  }

  @Test
  void aLiveTablesRevisionComesFromItsProperty() {
    assertThat(observed("id INT").revision()).isZero();
    assertThat(observed("id INT; @revision 7").revision()).isEqualTo(7);
  }

  @Test
  void aStoredRevisionThatIsNotANumberIsUnknownAndCountsAsTheNewest() {
    assertThat(observed("id INT; @revision v2").storedRevision()).isEmpty();
    assertThat(observed("id INT; @revision v2").revision()).isEqualTo(Integer.MAX_VALUE);
  }

  @ParameterizedTest
  @CsvSource({
    "audit, AUDIT, true",
    "audit, audits, false",
    "etl_*, etl_, true",
    "etl_*, my_etl_a, false",
    "*_ts, load_ts, true",
    "*_ts, load_tsx, false",
    "a*b*c, abc, true",
    "a*b*c, a_b_c, true",
    "a*b*c, a_c, false",
    "*b*b, b, false",
    "*b*b, bb, true",
    "ab*b, ab, false"
  })
  void aStarInAnIgnoredColumnStandsForAnyText(String pattern, String column, boolean ignored) {
    assertThat(declared("id INT; @ignoreColumns " + pattern).ignoresColumn(ColumnPath.of(column)))
        .isEqualTo(ignored);
  }
}
