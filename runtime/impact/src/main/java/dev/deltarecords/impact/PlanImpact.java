package dev.deltarecords.impact;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.impact.internal.ImpactText;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each drop, rename and retype of a plan touches. */
public final class PlanImpact {
  private final List<Entry> entries;
  private final List<String> warnings;

  /** One change, and what lies downstream of its column. */
  public record Entry(TableName table, ChangeRecord change, Impact impact) {}

  PlanImpact(List<Entry> entries, List<String> warnings) {
    this.entries = List.copyOf(entries);
    this.warnings = List.copyOf(warnings);
  }

  /** Returns an entry for each drop, rename and retype, in the report's order. */
  public List<Entry> entries() {
    return entries;
  }

  /**
   * Returns why the answer may be incomplete, and the jobs that a change may break all the same.
   */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the answer for people. */
  public String render() {
    return ImpactText.of(this);
  }

  /** Returns the answer as ordered maps and lists, fit for JSON. */
  public Map<String, Object> toMap() {
    return Maps.of(
        "changes", entries.stream().map(PlanImpact::toMap).toList(), "warnings", warnings);
  }

  private static Map<String, Object> toMap(Entry entry) {
    Map<String, Object> map =
        Maps.of(
            "table",
            entry.table().toString(),
            "operation",
            entry.change().operation(),
            "subject",
            entry.change().subject(),
            "detail",
            entry.change().detail());
    Map<String, Object> impact = entry.impact().toMap();
    impact.keySet().retainAll(Set.of("jobs", "columns"));
    map.putAll(impact);
    return map;
  }
}
