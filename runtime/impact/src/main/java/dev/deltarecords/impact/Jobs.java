package dev.deltarecords.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.lineage.LineageException;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.lineage.internal.io.PlanFiles;
import dev.deltarecords.lineage.result.Lineage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The jobs that use the tables, each known by the lineage of its Spark plan. Immutable. */
public final class Jobs {
  private final List<Job.Source> plans;
  private final UnaryOperator<TableName> names;
  private final ColumnGraph graph;
  private final Warnings warnings;

  private Jobs(List<Job.Source> plans, UnaryOperator<TableName> names) {
    this.plans = plans;
    this.names = names;
    this.graph = new ColumnGraph(plans.stream().map(plan -> Job.of(plan, this::name)).toList());
    this.warnings = new Warnings(graph);
  }

  /**
   * Reads a folder of plans, {@code .json} or {@code .json.gz}. Each is a job, named by its file.
   *
   * @throws LineageException if a plan is unreadable, since its job could be the one that breaks
   * @throws IllegalArgumentException if the folder has no plans, or a recording is damaged
   */
  public static Jobs load(Path folder) {
    List<Path> files = LineageFile.plansIn(folder);
    if (files.isEmpty()) {
      throw new IllegalArgumentException(
          folder
              + " holds no .json or .json.gz plans, so no job can be checked. Give the folder that LineageListener writes to, or record .sql files with SqlJobs.record.");
    }
    Set<String> taken = new HashSet<>();
    List<Job.Source> plans = new ArrayList<>();
    for (Path file : files) {
      // Beside load.json, load.json.gz is another job, which keeps its whole name.
      String whole = String.valueOf(file.getFileName());
      String stem = PlanFiles.stem(whole);
      plans.add(read(file, taken.add(stem) ? stem : whole));
    }
    return new Jobs(List.copyOf(plans), UnaryOperator.identity());
  }

  private static Job.Source read(Path file, String name) {
    LineageFile plan = LineageFile.read(file);
    try {
      return new Job.Source(
          name,
          plan.lineage(),
          Optional.of(PlanFiles.member(file, "job"))
              .filter(JsonNode::isObject)
              .map(json -> Recording.read(name, json)),
          true);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          file
              + ": what it says under \"job\" is damaged. Record the job again. The fault: "
              + e.getMessage(),
          e);
    }
  }

  /**
   * Returns jobs from their lineage, by name. Lineage alone cannot tell a star from a list of
   * names, so the answers are less exact than for recorded jobs.
   */
  public static Jobs of(Map<String, Lineage> lineageByJob) {
    return new Jobs(
        Names.sorted(lineageByJob).entrySet().stream()
            .map(job -> new Job.Source(job.getKey(), job.getValue(), Optional.empty(), false))
            .toList(),
        UnaryOperator.identity());
  }

  /** Returns these jobs with one catalog, such as {@code spark_catalog}, read as another. */
  public Jobs withCatalog(String from, String to) {
    return withNames(
        name ->
            Names.same(name.catalog(), from)
                ? TableName.of(to, name.schema(), name.table())
                : name);
  }

  /** Returns these jobs with their tables' names mapped, by {@link Engine#nameOf} for instance. */
  public Jobs withNames(UnaryOperator<TableName> mapping) {
    return new Jobs(plans, name -> mapping.apply(names.apply(name)));
  }

  /** Returns the dotted name of every table that a job reads or writes, sorted. */
  public List<String> tables() {
    return graph.tables();
  }

  private String name(dev.deltarecords.lineage.result.TableName table) {
    String catalog = table.catalog();
    String schema = table.database();
    return catalog == null || schema == null
        ? Names.lower(table.fqn())
        : names.apply(TableName.of(catalog, schema, table.table())).toString();
  }

  /**
   * Returns the jobs that read a table or column, and every column that its values reach.
   *
   * @param name {@code catalog.schema.table} or {@code catalog.schema.table.column}
   * @throws IllegalArgumentException if the name has neither form
   */
  public Impact downstream(String name) {
    return impact(name, Impact.Direction.DOWNSTREAM);
  }

  /**
   * Returns the jobs that write a table or column, and every column whose values reach it.
   *
   * @param name {@code catalog.schema.table} or {@code catalog.schema.table.column}
   * @throws IllegalArgumentException if the name has neither form
   */
  public Impact upstream(String name) {
    return impact(name, Impact.Direction.UPSTREAM);
  }

  private Impact impact(String name, Impact.Direction direction) {
    String[] parts = name.split("\\.", 4);
    if (parts.length < 3 || List.of(parts).contains("")) {
      throw new IllegalArgumentException(
          "\""
              + name
              + "\" is not a name of the form catalog.schema.table or catalog.schema.table.column.");
    }
    Subject table = Subject.named(TableName.of(parts[0], parts[1], parts[2]));
    Optional<ColumnPath> path =
        parts.length == 3 ? Optional.empty() : Optional.of(pathOf(table, parts[3]));
    List<String> first =
        new ArrayList<>(warnings.nothingChecked(List.of(table), table.liveName().toString()));
    first.replaceAll(
        warning -> warning + Names.didYouMean(table.liveName().toString(), graph.tables()));
    if (first.isEmpty() && path.isPresent() && graph.columns(table, path.get()).isEmpty()) {
      first.add(
          "No job mentions the column \""
              + parts[3]
              + "\" of "
              + table.liveName()
              + "."
              + Names.didYouMean(
                  parts[3], graph.columns(table).stream().map(ColumnName::column).toList()));
    }
    return new Impact(
        Names.lower(name),
        direction,
        table,
        path,
        graph,
        flows ->
            Stream.concat(first.stream(), warnings.aboutFlows(List.of(table), flows).stream())
                .toList());
  }

  /** A column's own name may have dots in it. */
  private ColumnPath pathOf(Subject table, String dotted) {
    List<String> steps = List.of(dotted.split("\\.", -1));
    for (int end = steps.size(); end > 1; end--) {
      String column = String.join(".", steps.subList(0, end));
      if (!graph.columns(table, ColumnPath.of(column)).isEmpty()) {
        return new ColumnPath(Stream.concat(Stream.of(column), steps.stream().skip(end)).toList());
      }
    }
    return new ColumnPath(steps);
  }

  /**
   * Returns the rule {@code ColumnReadByJobs}, for {@link Engine#withRule}. It refuses to drop,
   * rename or convert a column or field that a job reads or writes, and to rename a table that a
   * job uses.
   *
   * @param allowed columns to let through all the same, each as {@code column}, {@code
   *     table.column} or with the table's full name; and tables, by their old names
   */
  public Rule rule(String... allowed) {
    return new ColumnReadByJobs(graph, Names.lower(List.of(allowed)), "--allow-impact ", false);
  }

  /**
   * Returns {@link #rule} that also refuses, as {@code JobsMayBreak}, each change that {@link
   * #review} warns of: a column added under a job that counts on all of them, and a drop or rename
   * under a stream or a job that was not fully checked.
   */
  public Rule strictRule(String... allowed) {
    return new ColumnReadByJobs(graph, Names.lower(List.of(allowed)), "--allow-impact ", true);
  }

  /** Returns what each drop, rename and retype of a report touches, the refused ones too. */
  public PlanImpact review(SyncReport report) {
    List<PlanImpact.Entry> entries = new ArrayList<>();
    List<Subject> all = new ArrayList<>();
    Set<Subject> changed = new LinkedHashSet<>();
    List<String> ofChanges = new ArrayList<>();
    for (TableRun run : report.tableRuns()) {
      Subject table = Subject.planned(run.name(), run.differences(), run.location());
      all.add(table);
      for (Difference difference : run.differences()) {
        Optional<ColumnChange> change = ColumnChange.of(difference);
        change.ifPresent(found -> ofChanges.addAll(warnings.about(table, found)));
        if (difference instanceof RenameTable
            || change.filter(found -> found.kind() != ColumnChange.Kind.ADD).isPresent()) {
          changed.add(table);
          Optional<ColumnPath> path = change.map(ColumnChange::path);
          String subject =
              path.map(column -> run.name() + "." + column).orElse(difference.subject());
          Impact impact =
              new Impact(
                  subject, Impact.Direction.DOWNSTREAM, table, path, graph, flows -> List.of());
          entries.add(new PlanImpact.Entry(run.name(), difference.records().get(0), impact));
        }
      }
      if (run.differences().isEmpty() && !run.rejectedChanges().isEmpty()) {
        ofChanges.add(
            "The refused changes of "
                + run.name()
                + " are not checked: the report was built without their differences.");
      }
    }
    return new PlanImpact(
        entries,
        Stream.of(
                warnings.nothingChecked(all, "any declared table"),
                warnings.aboutNeeds(List.copyOf(changed)),
                ofChanges)
            .flatMap(List::stream)
            .toList());
  }

  /** Returns the declared columns that lack a tag, and receive values from one that has it. */
  public TagLeaks tagLeaks(Tables declared, String key) {
    Set<ColumnName> tagged = new LinkedHashSet<>();
    Set<ColumnName> untagged = new HashSet<>();
    boolean anyTagged = false;
    for (DesiredTable table : declared) {
      List<ColumnName> mentioned = graph.columns(Subject.declared(table, name -> name));
      for (Column column : table.columns()) {
        boolean hasTag = column.tags().containsKey(key);
        anyTagged |= hasTag;
        mentioned.stream()
            .filter(name -> Names.same(name.column(), column.name()))
            .forEach((hasTag ? tagged : untagged)::add);
      }
    }
    // No live table is read here, so each may also be somewhere that its record does not say.
    List<Subject> tables =
        declared.toList().stream()
            .flatMap(
                table ->
                    Stream.of(Subject.declared(table, name -> name), Subject.named(table.name())))
            .toList();
    List<Flow> flows = graph.downstream(tagged, first -> true);
    List<String> doubts = new ArrayList<>(warnings.nothingChecked(tables, "any declared table"));
    doubts.addAll(warnings.aboutFlows(tables, flows));
    if (!anyTagged) {
      List<String> keys =
          declared.toList().stream()
              .flatMap(table -> table.columns().stream())
              .flatMap(column -> column.tags().keySet().stream())
              .distinct()
              .toList();
      doubts.add(
          0,
          "NOTHING WAS CHECKED: no declared column has the tag \""
              + key
              + "\"."
              + Names.didYouMean(key, keys));
    }
    return new TagLeaks(
        key, flows.stream().filter(flow -> untagged.contains(flow.to())).toList(), doubts);
  }
}
