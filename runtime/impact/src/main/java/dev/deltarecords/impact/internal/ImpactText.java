package dev.deltarecords.impact.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.impact.Access;
import dev.deltarecords.impact.Flow;
import dev.deltarecords.impact.Impact;
import dev.deltarecords.impact.PlanImpact;
import dev.deltarecords.impact.TagLeaks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the answers about jobs as text for people. */
public final class ImpactText {
  /** The first line of a plan's impact. */
  public static final String PLAN_TITLE = "Impact on jobs";

  private ImpactText() {}

  /** Returns what depends on a table or column. */
  public static String downstream(String title, Impact impact) {
    return document(title, body(impact, "Reaches", "No recorded job uses it."), impact.warnings());
  }

  /** Returns what a table or column depends on. */
  public static String upstream(String title, Impact impact) {
    return document(
        title, body(impact, "Comes from", "No recorded job writes it."), impact.warnings());
  }

  /** Returns what each change of a plan touches. */
  public static String of(PlanImpact plan) {
    return document(PLAN_TITLE, changes(plan), plan.warnings());
  }

  /** Returns the columns that receive tagged values and lack the tag. */
  public static String of(TagLeaks leaks, String key) {
    String tag = "\"" + key + "\"";
    List<Flow> flows = leaks.flows();
    return document(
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
                + ") on each, or change the job.",
        flows.stream().flatMap(flow -> Stream.of(flow.to().toString(), "  " + flow)).toList(),
        leaks.warnings());
  }

  /** Returns a plan's impact as the lines of a section, for a report that indents them itself. */
  public static List<String> underTitle(PlanImpact plan) {
    List<String> lines = new ArrayList<>(changes(plan));
    lines.addAll(warnings("", plan.warnings()));
    return lines;
  }

  /** Returns how many jobs and columns an answer has, for under a picture's title. */
  public static String caption(Impact impact) {
    return Text.count(impact.accesses().stream().map(Access::job).distinct().count(), "job")
        + " directly, "
        + Text.count(impact.flows().size(), "other column");
  }

  /** Names each job once, with its kinds of access. */
  public static List<String> jobs(List<Access> accesses) {
    Map<String, Set<Access.Kind>> kinds = new LinkedHashMap<>();
    for (Access access : accesses) {
      kinds
          .computeIfAbsent(access.job(), job -> EnumSet.noneOf(Access.Kind.class))
          .add(access.kind());
    }
    return kinds.entrySet().stream()
        .map(
            job ->
                job.getValue().stream()
                    .map(kind -> kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                    .collect(joining(", ", job.getKey() + " (", ")")))
        .toList();
  }

  private static List<String> changes(PlanImpact plan) {
    List<String> lines = new ArrayList<>();
    for (PlanImpact.Entry entry : plan.entries()) {
      section(
          lines,
          entry.table() + "  " + entry.change(),
          body(entry.impact(), "Reaches", "No recorded job uses it."));
    }
    return lines.isEmpty() ? List.of("No column is dropped, renamed or retyped.") : lines;
  }

  private static List<String> body(Impact impact, String flowsHeading, String ifNone) {
    List<String> lines = new ArrayList<>();
    List<Access> reads =
        impact.accesses().stream().filter(access -> access.kind().isRead()).toList();
    section(
        lines,
        "Read by",
        withPlaces(jobs(reads), reads.stream().map(Access::job).distinct().toList(), impact));
    section(
        lines, "Perhaps read, with all other columns, by", names(impact, Access.Kind.SELECT_ALL));
    List<String> writers = names(impact, Access.Kind.WRITE);
    section(lines, "Written by", withPlaces(writers, writers, impact));
    section(lines, flowsHeading, impact.flows().stream().map(Flow::toString).toList());
    return lines.isEmpty() ? List.of(ifNone) : lines;
  }

  /** Puts where each job uses the column on a line under that job. */
  private static List<String> withPlaces(List<String> labels, List<String> jobs, Impact impact) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      lines.add(labels.get(i));
      String place = impact.placeIn(jobs.get(i));
      if (!place.isEmpty()) {
        lines.add("  " + place);
      }
    }
    return lines;
  }

  private static List<String> names(Impact impact, Access.Kind kind) {
    return impact.accesses().stream()
        .filter(access -> access.kind() == kind)
        .map(Access::job)
        .distinct()
        .toList();
  }

  private static void section(List<String> lines, String heading, List<String> items) {
    if (!items.isEmpty()) {
      lines.add(heading);
      items.forEach(item -> lines.add("  " + item));
    }
  }

  private static String document(String title, List<String> body, List<String> warnings) {
    return Stream.of(
            Stream.of(title), body.stream().map("  "::concat), warnings("  ", warnings).stream())
        .flatMap(lines -> lines)
        .map(Text::visible)
        .collect(joining("\n"));
  }

  private static List<String> warnings(String indent, List<String> warnings) {
    List<String> lines = new ArrayList<>(warnings.isEmpty() ? List.of() : List.of("", "Warnings"));
    warnings.forEach(warning -> lines.addAll(Text.wrap(indent, warning)));
    return lines;
  }
}
