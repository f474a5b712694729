package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.Identity;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Tag;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.TablesProvider;
import java.io.IOException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A build into an earlier build's output gives what a clean build gives. */
class IncrementalBuildTest {
  @TempDir Path root;
  private Build build;

  @BeforeEach
  void buildOnce() throws IOException {
    build = new Build(root.resolve("incremental"));
    build.write(Fixtures.folder("valid"));
    assertThat(build.javac()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sales/Order.java        | Instant placedAt | Instant placedAt, String note
          sales/Order.java        | "orders"         | "purchases"
          sales/Address.java      | int floor        | long floor
          sales/package-info.java | "dev"            | "test"
          """)
  void recompilingOneFileUpdatesEveryTableItAffects(String file, String from, String to)
      throws IOException {
    List<DesiredTable> before = build.tables();
    build.edit(file, from, to);

    assertThat(build.javac(file)).isEmpty();

    assertThat(build.tables()).hasSize(2).isNotEqualTo(before).isEqualTo(clean());
  }

  @Test
  void eclipseKeepsTheTablesItIsNotGiven() throws IOException {
    build.edit("sales/Order.java", "total >= 0", "total > 0");
    // Eclipse's compiler never generates a class that it can already see; its builders clean first.
    assertThat(build.eclipse("sales/Order.java")).contains("[CannotWrite]");
    for (String stale : List.of("OrderTable", "Schema", "Schema$Provider")) {
      Files.delete(build.classes.resolve("sales/" + stale + ".class"));
    }

    assertThat(build.eclipse("sales/Order.java")).isEmpty();

    assertThat(build.tables()).hasSize(2).isEqualTo(clean());
  }

  @Test
  void aTableInAnotherPackageKeepsTheFirstRegistered() throws IOException {
    build.declare(
        "other.A", "@DeltaTable(catalog = \"dev\", schema = \"other\") record A(int id) {}");

    assertThat(build.javac("other/A.java")).isEmpty();

    assertThat(build.tableNames())
        .containsExactly("dev.other.a", "dev.sales.customers", "dev.sales.orders");
  }

  @Test
  void aDeletedRecordLeavesTheSchema() throws IOException {
    build.edit("sales/Customer.java", "@ForeignKey(Order.class)", "");
    build.delete("sales/Order.java");
    assertThat(build.generated.resolve("sales/OrderTable.java")).exists();

    assertThat(build.javac()).isEmpty();

    assertThat(build.tableNames()).containsExactly("dev.sales.customers");
  }

  @Test
  void aPackageThatLostItsLastTableIsNoLongerRegistered() throws IOException {
    build.declare(
        "other.A", "@DeltaTable(catalog = \"dev\", schema = \"other\") record A(int id) {}");
    assertThat(build.javac("other/A.java")).isEmpty();
    build.declare("other.A", "record A(int id) {}");

    assertThat(build.javac()).isEmpty();

    assertThat(build.tables()).isEqualTo(clean());
    assertThat(build.generated.resolve("other/Schema.java")).content().doesNotContain("ATable");
  }

  @Test
  void aRecordThatArrivesAsAClassFileKeepsItsCommentsAndNullability() throws IOException {
    List<DesiredTable> before = build.tables();

    assertThat(build.javac(build.files("sales/Order.java"), List.of("sales.Customer"))).isEmpty();

    assertThat(build.tables()).isEqualTo(before);
  }

  @Test
  void aClassFileAloneIsNeverGuessedAt() throws IOException {
    List<DesiredTable> before = build.tables();
    Files.delete(build.classes.resolve("sales/CustomerTable.class"));

    List<String> messages = build.javac(build.files("sales/Order.java"), List.of("sales.Customer"));

    if (Runtime.version().feature() >= 22) {
      assertThat(messages).isEmpty();
      assertThat(build.tables()).isEqualTo(before);
    } else {
      assertThat(messages)
          .singleElement(STRING)
          .contains(
              "error: [SourceNeeded] The nullness annotations of a table are read from its source, but this compiler has only the class file of sales.Customer. Run a clean build.");
    }
  }

  @Test
  void aNewRecordIsCheckedAgainstTheUnchangedOnes() throws IOException {
    build.declare("sales.Buyer", "\n@DeltaTable(name = \"customers\") record Buyer(int id) {}");

    assertThat(build.javac("sales/Buyer.java"))
        .singleElement(STRING)
        .startsWith("Buyer.java:2: error: [DuplicateTable]");
  }

  @Test
  void aChangeThatBreaksAnUnchangedTableFailsTheBuild() throws IOException {
    build.edit("sales/Order.java", "Long id", "String id");

    assertThat(build.javac("sales/Order.java"))
        .singleElement(STRING)
        .contains("error: [KeyTypeMismatch]")
        .endsWith("(In sales.Customer.lastOrderId.)");
  }

  @Test
  void generatedSourcesMayBeInputsOnlyWhileTheyAreCurrent() throws IOException {
    List<String> all = new ArrayList<>(build.files());
    Fixtures.read(build.generated)
        .keySet()
        .forEach(path -> all.add(build.generated.resolve(path).toString()));
    assertThat(build.javac(all, List.of())).isEmpty();
    build.edit("sales/Order.java", "total >= 0", "total > 0");

    assertThat(build.javac(all, List.of()))
        .singleElement(STRING)
        .startsWith("Order.java:")
        .contains(
            "error: [CannotWrite] Generated files must be written afresh, but sales.OrderTable could not be");
  }

  @Test
  void aHandWrittenProviderStaysRegistered() throws IOException {
    build.declare(
        "sales.Extra",
        """
        public class Extra implements dev.deltarecords.engine.TablesProvider {
          public String packageName() { return "extra"; }
          public dev.deltarecords.engine.Tables tables() { return dev.deltarecords.engine.Tables.of(); }
        }
        """);
    Path services = build.classes.resolve("META-INF/services/" + TablesProvider.class.getName());
    Files.writeString(services, "sales.Extra # by hand\nsales.Gone\n");

    assertThat(build.javac()).isEmpty();

    assertThat(services).hasContent("sales.Extra\nsales.Schema$Provider\n");
  }

  @Test
  void aTestTableInAMainPackageDoesNotHideTheMainTables() throws IOException {
    Build tests = new Build(root.resolve("tests"));
    tests.dependOn(build.classes);
    tests.declare("sales.Scratch", "@DeltaTable record Scratch(int id) {}");

    assertThat(tests.javac()).isEmpty();

    assertThat(tests.generated.resolve("sales/Schema.java"))
        .content()
        .contains("CustomerTable.snapshot()", "OrderTable.snapshot()", "ScratchTable.snapshot()");
  }

  @Test
  void bothProcessorsAreRegisteredAsIncrementalForGradle() throws IOException {
    Path processor = Fixtures.locate(TableProcessor.class).get(0);

    assertThat(
            Files.readAllLines(
                processor.resolve("META-INF/gradle/incremental.annotation.processors")))
        .containsExactly(
            SchemaProcessor.class.getName() + ",aggregating",
            TableProcessor.class.getName() + ",isolating");
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Column.class,
        Embedded.class,
        ForeignKey.class,
        ForeignKey.List.class,
        Identity.class,
        Mask.class,
        PrimaryKey.class,
        Tag.class,
        Tag.List.class
      })
  void aComponentsAnnotationShowsOnTheAccessorSoThatGradleFollowsIt(Class<?> annotation) {
    assertThat(annotation.getAnnotation(Target.class).value()).contains(ElementType.METHOD);
  }

  private List<DesiredTable> clean() throws IOException {
    Build clean = new Build(root.resolve("clean"));
    clean.write(Fixtures.read(build.sources));
    assertThat(clean.javac()).isEmpty();
    return clean.tables();
  }
}
