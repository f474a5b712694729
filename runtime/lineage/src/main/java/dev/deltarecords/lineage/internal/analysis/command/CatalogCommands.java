package dev.deltarecords.lineage.internal.analysis.command;

import dev.deltarecords.lineage.internal.analysis.node.OpaqueNodes;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Statement;
import dev.deltarecords.lineage.internal.analysis.state.TableNames;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.PlanKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Commands that move no data, recognised by Spark's naming habits, and commands not known. */
final class CatalogCommands {
  private static final String VERBS =
      "(Create|Replace|Alter|Add|Drop|Rename|Set|Unset|Truncate|CommentOn|Refresh|Cache|Uncache|Analyze|Repair|Recover|Optimize|Vacuum)";
  private static final String NO_DATA_FLOW = "No data flow.";

  private CatalogCommands() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(
        CatalogCommands::use, "SetCatalogAndNamespace", "SetNamespaceCommand", "SetCatalogCommand");
    nodes.addMatching(noDataFlow(PlanKind.DDL, Statement.Effect.NONE), "(Show|Describe)[A-Z]\\w*");
    nodes.addMatching(CatalogCommands::namespace, VERBS + "\\w*(Namespace|Database)\\w*");
    nodes.addMatching(
        noDataFlow(PlanKind.DDL, Statement.Effect.CHANGES),
        VERBS + "\\w*(Table|View|Column|Partition|Constraint)\\w*");
    nodes.addMatching(
        noDataFlow(PlanKind.UNKNOWN, Statement.Effect.NONE),
        "(Set|Reset|Explain|Noop|ClearCache|AddJars?|AddFiles?)Command|"
            + VERBS
            + "\\w*Function\\w*");
    nodes.addWhen(
        CatalogCommands::unknown,
        node ->
            node.name().endsWith("Command")
                || node.className().contains(".command.")
                || node.className().contains(".commands.")
                || Set.of(
                        "ReplaceData",
                        "WriteDelta",
                        "LoadData",
                        "SetVariable",
                        "CreateVariable",
                        "DropVariable",
                        "Call")
                    .contains(node.name()));
  }

  private static NodeHandler noDataFlow(PlanKind kind, Statement.Effect effect) {
    return (node, analysis) -> {
      analysis.statements.add(
          new Statement(
              kind, effect, kind == PlanKind.DDL ? analysis.tableNames.ofTarget(node) : null));
      analysis.findings.note(NO_DATA_FLOW);
      return Relation.EMPTY;
    };
  }

  private static Relation use(Node node, Analysis analysis) {
    Node holder = node.children().isEmpty() ? node : node.child(0);
    List<String> parts = new ArrayList<>(Node.strings(holder.field("namespace")));
    parts.addAll(TableNames.typedName(holder));
    String name = parts.isEmpty() ? node.text("catalogName") : String.join(".", parts);
    analysis.findings.note(name.isEmpty() ? "Set namespace." : "Set namespace: " + name);
    return namespace(node, analysis);
  }

  private static Relation namespace(Node node, Analysis analysis) {
    return noDataFlow(PlanKind.NAMESPACE, Statement.Effect.NONE).apply(node, analysis);
  }

  /** It may move data, so whatever it holds counts as read and needed. */
  private static Relation unknown(Node node, Analysis analysis) {
    analysis.findings.gap(
        Gap.Kind.UNKNOWN_NODE, "Unknown command " + node.name() + "; what it writes is not known.");
    Relation input =
        analysis.findings.attempt(() -> OpaqueNodes.inputs(node, analysis)).orElse(Relation.EMPTY);
    analysis.useEverythingIn(node, input);
    analysis.statements.clear();
    analysis.statements.add(new Statement(PlanKind.UNKNOWN, Statement.Effect.NONE, null));
    return Relation.EMPTY;
  }
}
