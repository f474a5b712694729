package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares the tags of a table or a column. */
final class TagDiff {
  private TagDiff() {}

  static void ofTable(DesiredTable desired, ObservedTable observed, List<Difference> out) {
    changed(desired.tags(), observed.tags())
        .forEach(
            (key, value) ->
                out.add(
                    new SetTableTag(key, value, Optional.ofNullable(observed.tags().get(key)))));
    extra(desired, desired.tags(), observed.tags()).forEach(key -> out.add(new UnsetTableTag(key)));
  }

  static void ofColumn(
      DesiredTable table,
      String column,
      Map<String, String> declared,
      Map<String, String> observed,
      List<Difference> out) {
    if (!declared.equals(observed)) {
      changed(declared, observed)
          .forEach(
              (key, value) ->
                  out.add(
                      new SetColumnTag(
                          column, key, value, Optional.ofNullable(observed.get(key)))));
      extra(table, declared, observed).forEach(key -> out.add(new UnsetColumnTag(column, key)));
    }
  }

  private static Map<String, String> changed(
      Map<String, String> declared, Map<String, String> observed) {
    Map<String, String> changed = new LinkedHashMap<>(declared);
    changed.entrySet().removeIf(observed.entrySet()::contains);
    return changed;
  }

  private static List<String> extra(
      DesiredTable table, Map<String, String> declared, Map<String, String> observed) {
    return observed.keySet().stream()
        .filter(key -> !declared.containsKey(key) && !table.ignoresTag(key))
        .toList();
  }
}
