package dev.deltarecords.lineage.internal.analysis.state;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The state of one run over one plan, shared by all handlers. */
public final class Analysis {
  public final Origins origins = new Origins();
  public final Findings findings = new Findings();
  public final Uses uses = new Uses();
  public final UniqueNames cteNames = new UniqueNames();
  public final TableNames tableNames;

  /** CTE definitions by id, in order of definition. */
  public final Map<Long, Cte> ctes = new LinkedHashMap<>();

  /** The names that a WITH clause defines in a plan that was not analysed. */
  public final Map<String, Relation> unresolvedCtes = new HashMap<>();

  /** What each recursive CTE has produced so far, by loop id. */
  public final Map<Long, Relation> loops = new HashMap<>();

  /** The rows of the enclosing queries, innermost first. */
  public final Deque<Relation> outerRows = new ArrayDeque<>();

  /** The types that references give to aliases, which have none in the dump. */
  public final Map<ExprId, JsonNode> referencedTypes = new HashMap<>();

  /** What flows into each lambda variable that stands for an array's element. */
  public final Map<ExprId, Flow> lambdaVariables = new HashMap<>();

  /** The commands met; a query has none, and a multi-table INSERT several. */
  public final List<Statement> statements = new ArrayList<>();

  final Depth depth;
  final Handlers<ExpressionHandler> expressions;
  private final Handlers<NodeHandler> nodes;
  private Set<TableName> tablesRead = new HashSet<>();

  public Analysis(
      PlanDocument document,
      Depth depth,
      Handlers<NodeHandler> nodes,
      Handlers<ExpressionHandler> expressions) {
    this.nodes = nodes;
    this.expressions = expressions;
    this.tableNames = new TableNames(document, findings);
    this.depth = depth;
  }

  /** Returns the output of a plan node. */
  public Relation plan(Node node) {
    depth.enter();
    findings.checkResolved(node);
    Relation output = nodes.of(node).apply(node, this);
    depth.leave();
    return output;
  }

  /** Returns the output of a node's first child. */
  public Relation input(Node node) {
    return plan(node.child(0));
  }

  /** Returns a scope in which expressions see these columns. */
  public Scope over(Relation input) {
    return new Scope(this, input);
  }

  /** Returns the tables read so far by the innermost CTE definition, or else by the plan. */
  public Set<TableName> tablesRead() {
    return tablesRead;
  }

  /** Returns the output of a plan that is only read if something refers to it. */
  public Relation planApart(Node node, Set<TableName> itsTables) {
    Set<TableName> enclosing = tablesRead;
    tablesRead = itsTables;
    Relation output = plan(node);
    tablesRead = enclosing;
    return output;
  }

  /** Analyses whatever a node nests in its fields, when nothing is known of what that means. */
  public void useEverythingIn(Node node, Relation input) {
    Scope scope = over(input);
    for (Node tree : node.nested()) {
      if (!tree.isExpression()) {
        uses.add(plan(tree), ColumnUse.Kind.SELECT);
      } else if (!tree.is("AttributeReference") || input.find(tree.id()) != null) {
        // An attribute that the input lacks is one that the node defines.
        uses.add(scope.evaluate(tree), ColumnUse.Kind.SELECT);
      }
    }
  }
}
