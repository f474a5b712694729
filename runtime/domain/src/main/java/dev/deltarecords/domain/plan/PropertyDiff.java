package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.delta.Durations;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Compares table properties, and rates the risk of changing them. */
record PropertyDiff(DesiredTable desired, ObservedTable observed) {

  List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    desired
        .properties()
        .forEach(
            (key, value) -> {
              Optional<String> previous = observedValue(key);
              if (previous.filter(live -> DeltaProperty.same(key, value, live)).isEmpty()) {
                changes.add(new SetProperty(key, value, previous, risk(key, value)));
              }
            });
    for (String key : desired.absentProperties()) {
      observedValue(key)
          .ifPresent(
              previous ->
                  changes.add(
                      new UnsetProperty(
                          key, previous, risk(key, defaultRetention(key).orElse("")))));
    }
    changes.sort(Comparator.comparing(Change::subject, Names.ORDER));
    return changes;
  }

  /** Stores the name that the table is renamed from, also if someone has renamed it by hand. */
  Optional<Change> formerName() {
    Optional<String> stored = observedValue(TableProperties.FORMER_NAMES);
    return desired
        .renamedFrom()
        .filter(former -> !observed.formerNames().contains(former))
        .map(
            former ->
                new SetProperty(
                    TableProperties.FORMER_NAMES,
                    (stored.orElse("") + " " + former.table()).strip(),
                    stored,
                    Risk.SAFE));
  }

  List<PropertyUndeclared> undeclared() {
    return observed.properties().entrySet().stream()
        .filter(entry -> TableProperties.MUST_BE_DECLARED.contains(entry.getKey()))
        .filter(
            entry ->
                !desired.properties().containsKey(entry.getKey())
                    && !desired.absentProperties().contains(entry.getKey()))
        .map(entry -> new PropertyUndeclared(entry.getKey(), entry.getValue()))
        .toList();
  }

  private Optional<String> observedValue(String key) {
    return Features.namedBy(key)
        .filter(observed::hasFeature)
        .map(feature -> Features.SUPPORTED)
        .or(() -> Optional.ofNullable(observed.properties().get(key)));
  }

  private static Optional<String> defaultRetention(String key) {
    return DeltaProperty.named(key).flatMap(DeltaProperty::defaultRetention);
  }

  private Risk risk(String key, String value) {
    Optional<String> byDefault = defaultRetention(key);
    if (byDefault.isPresent()) {
      return micros(value) < micros(observedValue(key).orElse(byDefault.get()))
          ? Risk.LOSES_DATA
          : Risk.SAFE;
    }
    if (key.equals(TableProperties.COLUMN_MAPPING_MODE)) {
      return desired.hasColumnMapping() == observed.hasColumnMapping()
          ? Risk.SAFE
          : Risk.BREAKS_READERS;
    }
    return Features.enabledBy(key, value)
            .filter(feature -> !observed.hasFeature(feature))
            .isPresent()
        ? Risk.IRREVERSIBLE
        : Risk.SAFE;
  }

  /** A duration that cannot be read counts as endless, so that replacing it is flagged. */
  private static long micros(String duration) {
    return Durations.micros(duration).orElse(Long.MAX_VALUE);
  }
}
