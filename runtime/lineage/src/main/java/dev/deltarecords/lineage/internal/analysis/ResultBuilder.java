package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Statement;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.ColumnInput;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the state of a finished run into the public result. */
final class ResultBuilder {
  private static final Comparator<SourceColumn> BY_FQN = Comparator.comparing(SourceColumn::fqn);

  private final Analysis analysis;

  ResultBuilder(Analysis analysis) {
    this.analysis = analysis;
  }

  Lineage build(PlanDocument document, Relation output) {
    Statement statement =
        analysis.statements.isEmpty()
            ? new Statement(PlanKind.QUERY, Statement.Effect.NONE, null)
            : analysis.statements.get(0);
    TableName target = target(statement, document.target());
    Map<String, List<ColumnLineage>> ctes = new LinkedHashMap<>();
    analysis.ctes.values().forEach(cte -> ctes.put(cte.name(), columns(cte.output())));
    List<ColumnUse> uses =
        uses(output, statement.effect() == Statement.Effect.REWRITES ? statement.target() : null);
    return new Lineage(
        statement.kind(),
        document.root().name(),
        target,
        analysis.tablesRead().stream().sorted(Comparator.comparing(TableName::fqn)).toList(),
        new DetailsBuilder(analysis).build(output, uses).attachTo(columns(output)),
        ctes,
        uses,
        analysis.findings.gaps(),
        analysis.findings.notes());
  }

  private @Nullable TableName target(Statement statement, @Nullable TableName supplied) {
    if (analysis.statements.size() > 1) {
      analysis.findings.gap(
          Gap.Kind.LOST_TARGET,
          "The statement has "
              + analysis.statements.size()
              + " targets, and a result has room for one; the columns of each follow in turn.");
      return null;
    }
    TableName target = supplied != null ? supplied : statement.target();
    if (target == null && statement.effect() != Statement.Effect.NONE) {
      analysis.findings.gap(
          Gap.Kind.LOST_TARGET,
          "Spark left the target's name out of the dump. Supply it with the plan.");
    }
    return target;
  }

  private List<ColumnLineage> columns(Relation relation) {
    List<ColumnLineage> columns = new ArrayList<>();
    for (Column column : relation.columns()) {
      Value value = column.value();
      List<SourceColumn> sources = new ArrayList<>();
      for (int source : value.flow().sources) {
        sources.add(analysis.origins.source(source));
      }
      sources.sort(BY_FQN);
      columns.add(
          new ColumnLineage(
              columns.size(),
              column.name(),
              Types.name(analysis.referencedTypes.getOrDefault(column.id(), value.type())),
              value.kind(),
              value.text(),
              sources,
              inputs(value.flow())));
    }
    return columns;
  }

  private List<ColumnInput> inputs(Flow flow) {
    List<SourceColumn> direct = new ArrayList<>();
    List<ColumnInput> inputs = new ArrayList<>();
    for (int number : flow.inputs) {
      ColumnInput input = analysis.origins.input(number);
      if (input instanceof SourceColumn source) {
        direct.add(source);
      } else {
        inputs.add(input);
      }
    }
    direct.sort(BY_FQN);
    inputs.addAll(0, direct);
    return inputs;
  }

  /**
   * Lists the columns that are needed without reaching the output. The columns of a table that is
   * rewritten reach it merely by being kept, which must not hide that a condition tests them.
   */
  private List<ColumnUse> uses(Relation output, @Nullable TableName rewritten) {
    BitSet sources = new BitSet();
    for (int source : Flow.of(output.values()).sources) {
      sources.set(source);
    }
    BitSet accountedFor = (BitSet) sources.clone();
    List<ColumnUse> uses = new ArrayList<>();
    for (ColumnUse.Kind kind : ColumnUse.Kind.values()) {
      boolean lastResort = !kind.affectsRows();
      BitSet used = analysis.uses.of(kind);
      for (int i = used.nextSetBit(0); i >= 0; i = used.nextSetBit(i + 1)) {
        SourceColumn column = analysis.origins.source(i);
        if (lastResort
            ? !accountedFor.get(i)
            : !sources.get(i) || column.table().equals(rewritten)) {
          uses.add(new ColumnUse(column, kind));
        }
      }
      accountedFor.or(used);
    }
    uses.sort(Comparator.comparing(ColumnUse::column, BY_FQN));
    return uses;
  }
}
