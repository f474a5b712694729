package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.deltarecords.processor.internal.compiler.Round;
import dev.deltarecords.processor.internal.compiler.RoundProcessor;
import dev.deltarecords.processor.internal.source.Position;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor reports, and never throws. */
class RobustnessTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@DeltaTable(comment = 3, scope = \"x\", tags = \"t\", clusteredBy = {1, \"id\"}) record A(int id) {}",
        "@DeltaTable(scope = Scope.NOPE, name = Nope.NAME) record A(@Column(precision = Nope.P) BigDecimal d) {}",
        "@DeltaTable(tags = @Tag, properties = @Property) @Check record A(@ForeignKey @Tag int id) {}",
        "@DeltaTable record A(@ForeignKey(int[].class) int a, @ForeignKey(void.class) int b) {}",
        "@DeltaTable record A(@Embedded Nope a, Nope<String>[] b, Map<String> c, List<int> d) {}",
        "@DeltaTable record A(int id, int id) {}",
        "@DeltaTable record A(@PrimaryKey @ForeignKey(A.class) @Embedded E e) {} record E() {}",
        "@DeltaTable enum A {} @DeltaTable @interface B {} @DeltaTable record C(@ForeignKey(A.class) int a) {}",
        "@DeltaTable record A(Grow<String> g) {} record Grow<T>(Grow<List<T>> next) {}",
        "@DeltaTable(clusteredBy = ATable.ID) record A(int id) {}"
      })
  void brokenJavaFailsWithoutAnInternalError(String code) {
    assertThat(Compiled.records(code).messages())
        .anyMatch(message -> message.contains(": error: "))
        .noneMatch(message -> message.contains("[InternalError]"));
  }

  @Test
  void aFailureOfTheProcessorItselfIsAnError() {
    List<String> messages =
        Compiled.of(Map.of("p/A.java", "package p; @Deprecated class A {}"), new Failing())
            .compilation()
            .diagnostics()
            .stream()
            .filter(each -> each.getKind() == Kind.ERROR)
            .map(Compiled::format)
            .toList();

    assertThat(messages)
        .singleElement(STRING)
        .startsWith(
            "A.java:1: error: [InternalError] Delta Records failed on p.A: java.lang.IllegalStateException: boom");
  }

  private static final class Failing extends RoundProcessor {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    protected boolean claimsAnnotations() {
      return false;
    }

    @Override
    protected void run(Round round) {
      attempt(
          Position.ofType("p.A"),
          () -> {
            throw new IllegalStateException("boom");
          });
    }
  }
}
