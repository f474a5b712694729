package dev.deltarecords.cli.internal.command;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.cli.internal.report.Section;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.impact.PlanImpact;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses the drops and renames that would break a job, and lists what each change touches. */
public final class JobsReview implements Review {
  private final Jobs jobs;
  private final List<String> allowed;

  private JobsReview(Jobs jobs, List<String> allowed) {
    this.jobs = jobs;
    this.allowed = List.copyOf(allowed);
  }

  /** Returns the review of a folder of jobs, or none if there is no folder. */
  public static List<Review> of(Optional<Path> folder, List<String> allowed) {
    if (folder.isEmpty() && !allowed.isEmpty()) {
      throw CommandException.usage(
          "An impact is allowed, but there are no jobs to check. Give their folder with --jobs (in Maven, -Ddelta-records.jobs).");
    }
    return folder
        .<List<Review>>map(plans -> List.of(new JobsReview(Jobs.load(plans), allowed)))
        .orElse(List.of());
  }

  @Override
  public Stream<SchemaName> schemas() {
    return jobs.tables().stream()
        .map(table -> table.split("\\.", 3))
        .filter(parts -> parts.length == 3)
        .map(parts -> new SchemaName(parts[0], parts[1]));
  }

  @Override
  public Engine prepare(Engine engine, Tables tables) {
    return engine.withRule(mapped(engine, tables).rule(allowed.toArray(String[]::new)));
  }

  @Override
  public Section section(Engine engine, Tables tables, SyncReport report) {
    PlanImpact impact = mapped(engine, tables).review(report);
    List<String> lines = impact.render().lines().toList();
    // A section may be folded down to its title.
    String title = lines.get(0) + (impact.warnings().isEmpty() ? "" : ": NOT FULLY CHECKED");
    return new Section(
        title,
        lines.stream().skip(1).map(line -> line.replaceFirst("^  ", "")).toList(),
        "impact",
        impact.toMap());
  }

  /**
   * One mapping may bring a job's table to a declared name, and another that to the environment.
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
