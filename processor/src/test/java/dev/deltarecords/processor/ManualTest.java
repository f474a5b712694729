package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.Grant;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.Property;
import dev.deltarecords.annotations.RowFilter;
import dev.deltarecords.annotations.Tag;
import dev.deltarecords.processor.internal.check.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the manual's pages on annotations and compile errors true. */
class ManualTest {
  private static final String GENERATED = "// generated\n";

  @Test
  void everyCodeIsExplainedAndNoOther() throws IOException {
    assertThat(matches("(?m)^\\| `(\\w+)` \\|", page("reference/compile-errors.md")))
        .containsExactlyInAnyOrderElementsOf(codes());
  }

  @Test
  void everyCodeHasATest() {
    String tests =
        String.join("\n", Fixtures.read(Fixtures.ROOT.resolve("processor/src/test")).values());

    assertThat(matches("(?:error|warning): \\[(\\w+)]", tests)).containsAll(codes());
  }

  @Test
  void theSampleMessageIsReal() throws IOException {
    Map<String, String> files = samples();
    String order = "com/acme/sales/Order.java";
    files.put(order, "\n\n\n\n" + files.get(order).replace("\"placedOn\"", "\"placedOnn\""));

    assertThat(Compiled.of(files).messages())
        .isEqualTo(matches("```text\n(.*)\n", page("reference/compile-errors.md")));
  }

  @Test
  void theSamplesCompileToTheCodeShown() throws IOException {
    Compiled compiled = Compiled.of(samples());
    String shown =
        blocks().stream().filter(block -> block.startsWith(GENERATED)).findFirst().orElseThrow();

    assertThat(compiled.tables("com.acme.sales.Schema")).hasSize(6);
    assertThat(compiled.source("com.acme.sales.OrderTable"))
        .contains(shown.substring(GENERATED.length()).indent(2));
  }

  @Test
  void everyAnnotationAndElementIsDescribed() throws IOException {
    String page = page("reference/annotations.md");

    for (Class<?> annotation :
        List.of(
            DeltaSchema.class,
            DeltaTable.class,
            dev.deltarecords.annotations.Column.class,
            dev.deltarecords.annotations.PrimaryKey.class,
            dev.deltarecords.annotations.ForeignKey.class,
            dev.deltarecords.annotations.Identity.class,
            Check.class,
            Tag.class,
            Property.class,
            Embedded.class,
            Mask.class,
            RowFilter.class,
            Grant.class)) {
      assertThat(page).contains("`@" + annotation.getSimpleName());
      assertThat(annotation.getDeclaredMethods())
          .allSatisfy(element -> assertThat(page).contains("`" + element.getName() + "`"));
    }
  }

  /** Returns the processor's own codes, and those of the declaration checks. */
  private static Set<String> codes() {
    String domain =
        String.join("\n", Fixtures.read(Fixtures.ROOT.resolve("runtime/domain/src/main")).values());
    Set<String> codes =
        new TreeSet<>(matches("\\b(?:fatal|error|warning)\\([^\";]*\"(\\w+)\"", domain));
    assertThat(codes).contains("NullableKey");
    Arrays.stream(Code.values()).map(Code::label).forEach(codes::add);
    return codes;
  }

  private static Map<String, String> samples() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String block : blocks()) {
      if (block.startsWith("// package-info.java")) {
        files.put("com/acme/sales/package-info.java", block);
      } else if (!block.startsWith(GENERATED)) {
        String name = matches("record (\\w+)", block).get(0);
        files.put("com/acme/sales/" + name + ".java", Fixtures.inPackage("com.acme.sales", block));
      }
    }
    return files;
  }

  private static List<String> blocks() throws IOException {
    return matches("(?s)```java\n(.*?)```", page("reference/annotations.md"));
  }

  private static String page(String name) throws IOException {
    return Files.readString(Fixtures.ROOT.resolve("docs").resolve(name));
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
