package dev.deltarecords.processor.internal.check;

import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Text;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A primary or foreign key as it was written, on the record or on components.
 *
 * @param annotation the one that gives the key's name, if any does
 * @param columns as the catalog names them
 * @param trails where each column was named
 */
record KeyDraft(
    Written annotation,
    List<Position> via,
    boolean rely,
    List<String> columns,
    List<List<Position>> trails) {

  static Optional<KeyDraft> primaryKey(TypeSource table, Members members, List<Finding> findings) {
    List<KeyDraft> parts =
        all(dev.deltarecords.annotations.PrimaryKey.class, table, members, findings);
    if (parts.isEmpty()) {
      return Optional.empty();
    }
    KeyDraft named =
        parts.stream().filter(part -> !part.name().isEmpty()).findFirst().orElse(parts.get(0));
    for (KeyDraft part : parts) {
      if (!part.name().isEmpty() && !part.name().equals(named.name())) {
        findings.add(
            Code.CONFLICTING_KEY.at(
                part.trailTo("name"),
                "it is named both \""
                    + named.name()
                    + "\" and \""
                    + part.name()
                    + "\". Keep one name"));
      }
    }
    Optional<KeyDraft> listed =
        parts.stream().filter(part -> part.isOnRecord() && !part.columns().isEmpty()).findFirst();
    if (listed.isPresent() && parts.size() > 1) {
      findings.add(
          Code.CONFLICTING_KEY.at(
              listed.get().trailTo("columns"),
              "both the record and its components say which columns are in it. Keep one of the two"));
      return listed;
    }
    return Optional.of(
        new KeyDraft(
            named.annotation(),
            named.via(),
            parts.stream().anyMatch(KeyDraft::rely),
            parts.stream().flatMap(part -> part.columns().stream()).toList(),
            parts.stream().flatMap(part -> part.trails().stream()).toList()));
  }

  /** Returns a draft for each use of the annotation: those on components, then on the record. */
  static List<KeyDraft> all(
      Class<?> type, TypeSource table, Members members, List<Finding> findings) {
    List<KeyDraft> drafts = new ArrayList<>();
    for (Members.Marked marked : members.markedWith(type)) {
      Written key = marked.annotation();
      KeyDraft draft =
          new KeyDraft(
              key,
              marked.via(),
              key.flag("rely", false),
              marked.members().stream().map(Member::name).toList(),
              marked.members().stream().map(Member::trail).toList());
      if (!key.texts("columns").isEmpty()) {
        findings.add(Code.MISPLACED_COLUMNS.at(draft.trailTo("columns"), key.type()));
      }
      drafts.add(draft);
    }
    for (Written key : table.all(type)) {
      List<Text> entries = key.texts("columns");
      drafts.add(
          new KeyDraft(
              key,
              List.of(),
              key.flag("rely", false),
              entries.stream().map(entry -> members.resolve(entry.value())).toList(),
              entries.stream().map(entry -> List.of(entry.at())).toList()));
    }
    return drafts;
  }

  String name() {
    return annotation.text("name");
  }

  List<Position> trailTo(String argument) {
    return Finding.trail(annotation.at(argument), via);
  }

  /** Returns where a column was named; for a negative index, where they all were. */
  List<Position> trailToColumn(int index) {
    return index < 0 ? trailTo("columns") : trails.get(index);
  }

  private boolean isOnRecord() {
    return annotation.at().member().isEmpty();
  }
}
