package dev.deltarecords.impact;

import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.internal.Text;
import java.util.ArrayList;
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
    String tag = "\"" + Text.visible(key) + "\"";
    List<String> lines = new ArrayList<>();
    lines.add(
        flows.isEmpty()
            ? "No recorded job carries "
                + tag
                + " values into a declared column that lacks the tag."
            : "Values tagged "
                + tag
                + " reach "
                + Text.count(flows.size(), "column")
                + " without the tag. Put @Tag(key = "
                + tag
                + ") on each, or change the job.");
    flows.forEach(
        flow ->
            lines.addAll(
                List.of(
                    "  " + Text.visible(flow.to().toString()),
                    "    " + Text.visible(flow.toString()))));
    return Impact.withWarnings(lines, warnings);
  }

  /** Returns the answer as JSON. */
  public String toJson() {
    return Json.write(
        Maps.of(
            "tag", key, "columns", flows.stream().map(Flow::toMap).toList(), "warnings", warnings));
  }
}
