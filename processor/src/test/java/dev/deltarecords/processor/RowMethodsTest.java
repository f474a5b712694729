package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The generated {@code rowType()} and {@code rows(engine)}. */
class RowMethodsTest {
  private static <R> void assertBinds(RowType<R> type, Object[] values, String record) {
    R row = type.codec().toRecord(values);

    assertThat(row).hasToString(record);
    assertThat(type.codec().toValues(row)).isEqualTo(values);
  }

  @Test
  void embeddedRenamedAndGenericComponentsAreBound() {
    Compiled compiled =
        Compiled.records(
            """
            record Inner(int a, int b) {}
            record Outer(@Embedded Inner inner, String c) {}
            record Box<T>(T held, @Embedded Inner inner) {}
            @DeltaTable record Item(@Column(name = "key") long id, @Embedded Outer outer, Inner whole, List<Box<String>> boxes) {}
            """);

    assertBinds(
        compiled.rowType("Item"),
        new Object[] {1L, 2, 3, "c", new Object[] {4, 5}, List.of()},
        "Item[id=1, outer=Outer[inner=Inner[a=2, b=3], c=c], whole=Inner[a=4, b=5], boxes=[]]");
    assertThat(
            compiled
                .rowType("Item")
                .codec()
                .toRecord(
                    new Object[] {
                      1L, 2, 3, null, null, List.of((Object) new Object[] {"x", 6, 7})
                    }))
        .asString()
        .contains("boxes=[Box[held=x, inner=Inner[a=6, b=7]]]");
  }

  @Test
  void aRecordMayBeDeprecatedOrNamedAsTheRowTypesAre() {
    Compiled compiled =
        Compiled.records(
            """
            @DeltaTable record Rows(int id) {}
            @DeltaTable record RowType(int id) {}
            @DeltaTable record SuppressWarnings(int id) {}
            @Deprecated(forRemoval = true) @DeltaTable record Old(int id) {}
            class Use {
              dev.deltarecords.engine.rows.Rows<Rows> rows(dev.deltarecords.engine.Engine engine) {
                return RowsTable.rows(engine);
              }
            }
            """);

    for (String name : List.of("Rows", "RowType", "SuppressWarnings", "Old")) {
      assertBinds(compiled.rowType(name), new Object[] {1}, name + "[id=1]");
    }
  }

  @Test
  void aNestedRecordIsBound() {
    Compiled compiled =
        Compiled.records("class Outer { @DeltaTable protected record Inner(int id) {} }");

    assertBinds(compiled.rowType("Outer_Inner"), new Object[] {1}, "Inner[id=1]");
  }

  @Test
  void aComponentOfAnUnknownTypeFailsOnlyWhenRowsAreAskedFor() {
    Compiled compiled =
        Compiled.records(
            "@DeltaTable record Link(@Column(type = \"STRING\") java.net.URI target) {}");

    assertThat(compiled.table("Link").columns()).hasSize(1);
    assertThatThrownBy(() -> compiled.rowType("Link"))
        .cause()
        .cause()
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("component target", "java.net.URI");
  }
}
