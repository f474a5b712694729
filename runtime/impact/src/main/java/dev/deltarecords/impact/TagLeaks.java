package dev.deltarecords.impact;

import dev.deltarecords.impact.internal.ImpactText;
import java.util.List;

/** The declared columns that lack a tag, and receive values from a column that has it. */
public final class TagLeaks {
  private final String key;
  private final List<Flow> flows;
  private final List<String> warnings;

  TagLeaks(String key, List<Flow> flows, List<String> warnings) {
    this.key = key;
    this.flows = List.copyOf(flows);
    this.warnings = List.copyOf(warnings);
  }

  /** Returns a flow to each such column, from the nearest tagged one. */
  public List<Flow> flows() {
    return flows;
  }

  /** Returns why the answer may be incomplete. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the answer for people. */
  public String render() {
    return ImpactText.of(this, key);
  }

  /** Returns the answer as JSON. */
  public String toJson() {
    return Maps.toJson(
        Maps.of(
            "tag", key, "columns", flows.stream().map(Flow::toMap).toList(), "warnings", warnings));
  }
}
