package dev.deltarecords.processor.internal.check;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The columns of one table and the fields inside them, found by the names that users write. */
final class Members {
  /** A key annotation on a component, and the columns that the component became. */
  record Marked(Written annotation, List<Position> via, List<Member> members) {}

  private final Map<List<String>, List<Member>> byParent = new HashMap<>();
  private final List<Marked> marked = new ArrayList<>();
  private final Map<String, String> layouts = new LinkedHashMap<>();

  void add(Member member) {
    List<String> parts = member.path().parts();
    byParent
        .computeIfAbsent(parts.subList(0, parts.size() - 1), parent -> new ArrayList<>())
        .add(member);
  }

  /** Notes a record's components, and which of them are embedded, as {@code RowType} reads them. */
  void layOut(TypeSource record) {
    layouts.computeIfAbsent(
        record.name(),
        name ->
            Stream.concat(
                    Stream.of(name),
                    record.components().stream()
                        .map(
                            each ->
                                (each.find(Embedded.class).isPresent() ? "*" : "") + each.name()))
                .collect(joining(" ")));
  }

  List<String> layouts() {
    return List.copyOf(layouts.values());
  }

  /** Returns the names of the table's record and of every record in it. */
  Set<String> records() {
    return layouts.keySet();
  }

  void mark(Marked key) {
    marked.add(key);
  }

  List<Member> columns() {
    return inside(List.of());
  }

  /** Returns a column and the fields inside it, at any depth. */
  List<Member> within(Member column) {
    return byParent.values().stream()
        .flatMap(List::stream)
        .filter(member -> member.path().startsWith(column.path()))
        .sorted(Comparator.comparing(member -> member.path().toString()))
        .toList();
  }

  List<Marked> markedWith(Class<?> annotation) {
    return marked.stream().filter(each -> each.annotation().is(annotation)).toList();
  }

  /** Finds a column by its own name or its component's. */
  Optional<Member> column(String entry) {
    return find(columns(), entry);
  }

  /**
   * Returns the catalog's name for a column or dotted path, in which any step may be the name of a
   * component. An entry that names nothing is left for the declaration checks to report.
   */
  String resolve(String entry) {
    return resolve(columns(), entry).map(member -> member.path().toString()).orElse(entry);
  }

  /** Returns the member that declares what is at this path, or else the nearest one around it. */
  Member declaring(int column, ColumnPath path) {
    for (int length = path.parts().size(); length > 1; length--) {
      String name = path.parts().get(length - 1);
      // Of two fields with one name, the later is the mistake.
      Optional<Member> field =
          inside(path.parts().subList(0, length - 1)).stream()
              .filter(member -> member.name().equals(name))
              .reduce((earlier, later) -> later);
      if (field.isPresent()) {
        return field.get();
      }
    }
    return columns().get(column);
  }

  private Optional<Member> resolve(List<Member> siblings, String entry) {
    Optional<Member> found = find(siblings, entry);
    for (int dot = entry.indexOf('.');
        found.isEmpty() && dot >= 0;
        dot = entry.indexOf('.', dot + 1)) {
      String rest = entry.substring(dot + 1);
      found =
          find(siblings, entry.substring(0, dot))
              .flatMap(outer -> resolve(inside(outer.path().parts()), rest));
    }
    return found;
  }

  private List<Member> inside(List<String> parent) {
    return byParent.getOrDefault(parent, List.of());
  }

  private static Optional<Member> find(List<Member> siblings, String name) {
    return only(siblings, member -> member.name().equals(name))
        .or(
            () ->
                only(
                    siblings,
                    member -> name.equals(member.embeddedIn() + member.component().name())))
        .or(() -> only(siblings, member -> member.name().equalsIgnoreCase(name)))
        .or(() -> only(siblings, member -> member.component().name().equals(name)));
  }

  private static Optional<Member> only(List<Member> siblings, Predicate<Member> test) {
    List<Member> matches = siblings.stream().filter(test).toList();
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }
}
