package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds records that claim one table, or one key name in one schema, in any package of a build. */
public final class Duplicates {
  private Duplicates() {}

  public static List<Finding> among(Collection<GeneratedClass> descriptors, Sources sources) {
    List<Finding> findings = new ArrayList<>();
    Map<String, GeneratedClass> tables = new HashMap<>();
    Map<String, GeneratedClass> keys = new HashMap<>();
    for (GeneratedClass each : descriptors) {
      if (each.table().isEmpty()) {
        continue;
      }
      GeneratedClass first = tables.putIfAbsent(each.table(), each);
      if (first != null) {
        findings.add(
            Code.DUPLICATE_TABLE.at(
                List.of(nameOf(each, sources), nameOf(first, sources)),
                each.table(),
                first.record(),
                each.record()));
        continue;
      }
      String schema = each.table().substring(0, each.table().lastIndexOf('.') + 1);
      for (String key : each.keys()) {
        GeneratedClass owner = keys.putIfAbsent(schema + key.toLowerCase(Locale.ROOT), each);
        if (owner != null && !owner.record().equals(each.record())) {
          findings.add(
              Code.DUPLICATE_KEY_NAME.at(
                  List.of(keyOf(each, key, sources), keyOf(owner, key, sources)),
                  key,
                  owner.record(),
                  each.record()));
        }
      }
    }
    return findings;
  }

  private static Position nameOf(GeneratedClass descriptor, Sources sources) {
    return sources
        .type(descriptor.record())
        .map(record -> record.get(DeltaTable.class).at("name"))
        .orElse(Position.ofType(descriptor.record()));
  }

  private static Position keyOf(GeneratedClass descriptor, String key, Sources sources) {
    return sources.type(descriptor.record()).stream()
        .flatMap(record -> new TableChecker(sources).check(record).keys().stream())
        .filter(name -> name.value().equalsIgnoreCase(key))
        .map(Text::at)
        .findFirst()
        .orElse(Position.ofType(descriptor.record()));
  }
}
