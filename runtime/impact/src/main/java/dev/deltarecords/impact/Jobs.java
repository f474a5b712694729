package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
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
import java.util.Set;
import java.util.function.UnaryOperator;

/** The jobs that use the tables, each known by the lineage of its Spark plan. Immutable. */
public final class Jobs {
  private final List<LineageFile> plans;
  private final UnaryOperator<TableName> names;
  private final List<Job> jobs;
  private final ColumnGraph graph;

  private Jobs(List<LineageFile> plans, UnaryOperator<TableName> names) {
    this.plans = plans;
    this.names = names;
    this.jobs =
        plans.stream()
            .map(plan -> Job.of(PlanFiles.stem(plan.name()), plan.lineage(), this::name))
            .toList();
    this.graph = new ColumnGraph(jobs);
  }

  /**
   * Reads a folder of plans, {@code .json} or {@code .json.gz}. Each is a job, named by its file.
   *
   * @throws LineageException if a plan is unreadable, since its job could be the one that breaks
   * @throws IllegalArgumentException if the folder has no plans
   */
  public static Jobs load(Path folder) {
    List<Path> files = LineageFile.plansIn(folder);
    if (files.isEmpty()) {
      throw new IllegalArgumentException(
          folder
              + " holds no .json or .json.gz plans, so no job can be checked. Give the folder that LineageListener writes to.");
    }
    return new Jobs(files.stream().map(LineageFile::read).toList(), UnaryOperator.identity());
  }

  /** Returns jobs from their lineage, by name. */
  public static Jobs of(Map<String, Lineage> lineageByJob) {
    return new Jobs(
        Names.sorted(lineageByJob).entrySet().stream()
            .map(job -> new LineageFile(job.getKey(), job.getValue()))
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
    TableName table = TableName.of(parts[0], parts[1], parts[2]);
    List<ColumnName> columns =
        parts.length == 3 ? graph.columns(table) : graph.columns(table, parts[3]);
    List<String> warnings = new ArrayList<>(warnings(List.of(table), table.toString()));
    if (parts.length == 4 && columns.isEmpty() && graph.mentions(table)) {
      warnings.add(
          0,
          "No job mentions the column \""
              + parts[3]
              + "\" of "
              + table
              + "."
              + Names.didYouMean(
                  parts[3], graph.columns(table).stream().map(ColumnName::column).toList()));
    }
    return new Impact(Names.lower(name), direction, columns, graph, warnings);
  }

  /**
   * Returns the rule {@code ColumnReadByJobs}, for {@link Engine#withRule}. It refuses to drop,
   * rename or convert a column that a job reads, or a field inside one, and to rename a table that
   * a job uses.
   *
   * @param allowed columns to let through all the same, each as {@code column}, {@code
   *     table.column} or with the table's full name; and tables, by their old names
   */
  public Rule rule(String... allowed) {
    return new ColumnReadByJobs(graph, Names.lower(List.of(allowed)), "--allow-impact ");
  }

  /** Returns what each drop, rename and retype of a report touches, the refused ones too. */
  public PlanImpact review(SyncReport report) {
    List<PlanImpact.Entry> entries = new ArrayList<>();
    List<String> warnings =
        warnings(
            report.tableRuns().stream()
                .flatMap(run -> PlanImpact.namesOf(run.name(), run.differences()))
                .toList(),
            "any declared table");
    for (TableRun run : report.tableRuns()) {
      for (Difference difference : run.differences()) {
        ColumnChange.of(difference)
            .ifPresent(change -> entries.add(entry(run, difference, change)));
        if (difference instanceof RenameTable rename) {
          Impact impact =
              new Impact(
                  rename.subject(),
                  Impact.Direction.DOWNSTREAM,
                  graph.columns(rename.from()),
                  graph,
                  List.of());
          entries.add(new PlanImpact.Entry(run.name(), rename.records().get(0), impact));
        }
      }
      if (run.differences().isEmpty() && !run.rejectedChanges().isEmpty()) {
        warnings.add(
            "The refused changes of "
                + run.name()
                + " are not checked: the report was built without their differences.");
      }
    }
    return new PlanImpact(entries, warnings);
  }

  private PlanImpact.Entry entry(TableRun run, Difference difference, ColumnChange change) {
    TableName table = run.name();
    Impact impact =
        new Impact(
            table + "." + change.path(),
            Impact.Direction.DOWNSTREAM,
            PlanImpact.namesOf(table, run.differences())
                .flatMap(name -> graph.columns(name, change.path().toString()).stream())
                .toList(),
            graph,
            List.of());
    return new PlanImpact.Entry(table, difference.records().get(0), impact);
  }

  /** Returns the declared columns that lack a tag, and receive values from one that has it. */
  public TagLeaks tagLeaks(Tables declared, String key) {
    Set<ColumnName> tagged = new LinkedHashSet<>();
    Set<ColumnName> untagged = new HashSet<>();
    boolean anyTagged = false;
    for (DesiredTable table : declared) {
      List<ColumnName> mentioned = graph.columns(table.name());
      for (Column column : table.columns()) {
        boolean hasTag = column.tags().containsKey(key);
        anyTagged |= hasTag;
        mentioned.stream()
            .filter(name -> Names.same(name.column(), column.name()))
            .forEach((hasTag ? tagged : untagged)::add);
      }
    }
    List<String> warnings =
        new ArrayList<>(
            warnings(
                declared.toList().stream().map(DesiredTable::name).toList(), "any declared table"));
    if (!anyTagged) {
      List<String> keys =
          declared.toList().stream()
              .flatMap(table -> table.columns().stream())
              .flatMap(column -> column.tags().keySet().stream())
              .distinct()
              .toList();
      warnings.add(
          0,
          "NOTHING WAS CHECKED: no declared column has the tag \""
              + key
              + "\"."
              + Names.didYouMean(key, keys));
    }
    return new TagLeaks(
        key,
        graph.downstream(tagged).stream().filter(flow -> untagged.contains(flow.to())).toList(),
        warnings);
  }

  /**
   * Returns why an answer about these tables may be incomplete. Without them, an empty answer would
   * look safe.
   */
  private List<String> warnings(List<TableName> tables, String what) {
    List<String> warnings = new ArrayList<>();
    if (tables.stream().noneMatch(graph::mentions)) {
      List<String> known = graph.tables();
      warnings.add(
          "NOTHING WAS CHECKED: no job mentions "
              + what
              + ", which is not the same as no impact. "
              + (known.isEmpty()
                  ? "The jobs name no table."
                  : "The jobs name "
                      + known.stream().limit(3).collect(joining(", "))
                      + (known.size() > 3 ? " and " + (known.size() - 3) + " more." : "."))
              + " If they know the catalog by another name, map it with --catalog FROM=TO or Jobs.withCatalog.");
    }
    jobs.stream()
        .filter(job -> !job.doubts().isEmpty())
        .forEach(
            job ->
                warnings.add(
                    "Job "
                        + job.name()
                        + " is not fully checked: "
                        + String.join(" ", job.doubts())));
    return warnings;
  }
}
