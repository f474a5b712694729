package dev.deltarecords.commands.internal;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.report.Section;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.impact.PlanImpact;
import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.impact.internal.JobsRule;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses the drops and renames that would break a job, and lists what each change touches. */
final class JobsReview implements Review {
  private final Jobs jobs;
  private final List<String> allowed;
  private final String allowOption;
  private final boolean strict;

  private JobsReview(Jobs jobs, List<String> allowed, String allowOption, boolean strict) {
    this.strict = strict;
    this.allowOption = allowOption;
    this.jobs = jobs;
    this.allowed = List.copyOf(allowed);
  }

  /** Returns the review of a folder of jobs, or none if there is no folder. */
  static List<Review> of(Optional<Path> folder, List<String> allowed, boolean strict, Front front) {
    if (folder.isEmpty() && (strict || !allowed.isEmpty())) {
      throw CommandException.usage(
          (strict ? "The check of jobs is strict" : "An impact is allowed")
              + ", but there are no jobs to check. Give their folder with "
              + front.nameOf(Option.JOBS)
              + ".");
    }
    return folder
        .<List<Review>>map(
            plans ->
                List.of(
                    new JobsReview(
                        load(plans), allowed, front.nameOf(Option.ALLOW_IMPACT), strict)))
        .orElse(List.of());
  }

  static Jobs load(Path folder) {
    return CommandException.checking(Outcome.FAILED, () -> Jobs.load(folder));
  }

  @Override
  public Stream<SchemaName> schemas() {
    return jobs.tables().stream()
        .map(table -> table.split("\\.", 3))
        .filter(parts -> parts.length == 3)
        .map(parts -> new SchemaName(parts[0], parts[1]));
  }

  @Override
  public Started start(Engine engine, Tables tables) {
    Jobs mapped = mapped(engine, tables);
    JobsRule check = JobsRule.of(mapped, allowed, strict);
    List<String> unchecked = strict ? check.nothingChecked(tables, engine::nameOf) : List.of();
    if (!unchecked.isEmpty()) {
      throw CommandException.failure(unchecked.get(0));
    }
    Rule rule = check.allowedWith(allowOption);
    return new Started(Optional.of(rule), report -> section(mapped.review(report)));
  }

  private static Section section(PlanImpact impact) {
    // Markdown folds a section down to its title, so the title carries the warning.
    String title =
        ImpactText.PLAN_TITLE + (impact.warnings().isEmpty() ? "" : ": NOT FULLY CHECKED");
    return new Section(title, ImpactText.underTitle(impact), "impact", impact.toMap());
  }

  /**
   * Gives the jobs' tables their names in the environment. That can take two steps: with {@code
   * spark_catalog=dev} and {@code dev=prod}, a job's {@code spark_catalog.s.t} is first the
   * declared {@code dev.s.t}, and then {@code prod.s.t}.
   */
  private Jobs mapped(Engine engine, Tables tables) {
    Set<TableName> declared = tables.toList().stream().map(DesiredTable::name).collect(toSet());
    return jobs.withNames(
        name -> {
          TableName once = engine.nameOf(name);
          return !declared.contains(name) && declared.contains(once) ? engine.nameOf(once) : once;
        });
  }
}
