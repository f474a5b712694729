package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.type.DataType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** Tables and the types in them may come from another processor. Any warning fails these tests. */
class OtherProcessorsTest {
  private static final String MADE = "@DeltaTable public record Made(@PrimaryKey long id) {}";

  @Test
  void aGeneratedTableIsInTheSchemaThatAnotherPackageImports() {
    Compiled compiled = compile("@DeltaTable record A(int id) {}", new Generator(Map.of(1, MADE)));

    assertThat(names(compiled)).containsExactly("a", "made");
  }

  @Test
  void aGeneratedTableMayBeTheOnlyOne() {
    assertThat(names(compile("", new Generator(Map.of(1, MADE))))).containsExactly("made");
  }

  @Test
  void aTableWaitsForGeneratedTypesTargetsAndConstants() {
    Compiled compiled =
        compile(
            """
            @DeltaTable record A(@PrimaryKey long id, List<Part> parts, @Column(comment = Part.ABOUT) int n) {}
            @DeltaTable record B(@ForeignKey(A.class) long a) {}
            @DeltaTable record C(@ForeignKey(value = Made.class, referencedColumns = MadeTable.ID) long made) {}
            """,
            new Generator(
                Map.of(
                    1, MADE, 2, "record Part(int x) { static final String ABOUT = \"Parts\"; }")));

    assertThat(names(compiled)).containsExactly("a", "b", "c", "made");
    assertThat(compiled.table("A").columns().get(1).type())
        .isEqualTo(DataType.parse("ARRAY<STRUCT<x: INT>>"));
    assertThat(compiled.table("A").columns().get(2).comment()).isEqualTo("Parts");
    assertThat(compiled.table("C").foreignKeys().get(0).references()).hasToString("dev.p.made");
  }

  @Test
  void aTableGeneratedAfterTheSchemaIsAnError() {
    Compiled compiled = compile("@DeltaTable record A(int id) {}", new Generator(Map.of(2, MADE)));

    assertThat(compiled.messages())
        .containsExactly(
            "Made.java:1: error: [LateTable] The list of tables is written once no new table appears, but another processor generated p.Made after that. Generate it sooner, or in another module.");
  }

  @Test
  void aGeneratorMayCopyTheAnnotationsOfAccessors() {
    String copy = "record Builder() { interface With { @PrimaryKey long id(); } }";
    String earlier =
        "@javax.annotation.processing.Generated(\"x\") " + copy.replace("Builder", "Earlier");

    assertThat(
            names(
                compile(
                    "@DeltaTable record A(@PrimaryKey long id) {} " + earlier,
                    new Generator(Map.of(1, copy)))))
        .containsExactly("a");
  }

  @Test
  void aMethodThatTheUserWroteTakesNoAnnotation() {
    Compiled compiled =
        compile(
            "interface Personal { @Tag(key = \"pii\") String email(); } @DeltaTable record A(String email) implements Personal {}",
            new Generator(Map.of()));

    assertThat(compiled.messages())
        .singleElement()
        .asString()
        .contains("[MisplacedAnnotation] @Tag");
  }

  private static Compiled compile(String records, Generator generator) {
    return Compiled.of(
        Map.of(
            "p/package-info.java", Fixtures.packageInfo("p", ""),
            "p/Records.java", Fixtures.inPackage("p", records),
            "q/Main.java",
                "package q; import p.Schema; class Main { @SuppressWarnings(\"all\") Object all = Schema.tables(); }"),
        generator);
  }

  private static List<String> names(Compiled compiled) {
    return compiled.tables("p.Schema").stream().map(table -> table.name().table()).toList();
  }

  /** Writes one record into package {@code p} in each of the given rounds. */
  private static final class Generator extends AbstractProcessor {
    private final Map<Integer, String> records;
    private int round;

    Generator(Map<Integer, String> records) {
      this.records = records;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of(SuppressWarnings.class.getName());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
      String code = records.get(++round);
      if (code != null) {
        String name = code.replaceFirst(".*record (\\w+).*", "p.$1");
        try (Writer writer = processingEnv.getFiler().createSourceFile(name).openWriter()) {
          writer.write(Fixtures.inPackage("p", code));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
