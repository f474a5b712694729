package dev.deltarecords.domain.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One entry of a file of cases. Tables are written in the {@link Notation}.
 *
 * <pre>
 * = The title
 * live   the table in the catalog; without this line, it is absent
 * record the declaration
 * says   words that a message must hold
 * &gt; each line of the expected result
 * </pre>
 */
public record Case(String title, List<String> lines) {
  /** Reads a test resource. Lines that start with {@code #} are comments. */
  public static List<Case> in(String resource) throws IOException {
    List<Case> cases = new ArrayList<>();
    try (InputStream in = Case.class.getResourceAsStream("/" + resource)) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("= ")) {
          cases.add(new Case(line.substring(2), new ArrayList<>()));
        } else if (!line.isBlank() && !line.startsWith("#")) {
          assertThat(line).matches("(live|record|says|>) .*");
          cases.get(cases.size() - 1).lines.add(line);
        }
      }
    }
    return cases;
  }

  private List<String> values(String label) {
    return lines.stream()
        .filter(line -> line.startsWith(label + " "))
        .map(line -> line.substring(label.length()).strip())
        .toList();
  }

  /** Returns the table in the catalog. */
  public Optional<ObservedTable> live() {
    return values("live").isEmpty()
        ? Optional.empty()
        : Optional.of(Notation.observed(String.join(";", values("live"))));
  }

  /** Returns the declaration, not checked yet. */
  public DesiredTable.Builder declaration() {
    return Notation.declaration("t", String.join(";", values("record")));
  }

  /** Compares the declaration with the table in the catalog. */
  public TableDiff diff() {
    DesiredTable declared = declaration().build();
    return live()
        .map(live -> TableDiff.between(declared, live))
        .orElseGet(() -> TableDiff.creating(declared));
  }

  /** Returns the lines of the expected result. */
  public List<String> expected() {
    return values(">");
  }

  /** Asserts that these are exactly the expected lines, in order. */
  public void expect(Stream<String> result) {
    List<String> actual = result.toList();
    assertThat(actual).as(title).containsExactlyElementsOf(expected());
  }

  /** Asserts that the messages hold the expected words. */
  public void expectWords(Stream<String> messages) {
    String all = messages.collect(joining("\n"));
    values("says").forEach(words -> assertThat(all).as(title).contains(words));
  }

  @Override
  public String toString() {
    return title;
  }
}
