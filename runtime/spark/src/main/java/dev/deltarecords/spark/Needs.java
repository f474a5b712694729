package dev.deltarecords.spark;

import dev.deltarecords.spark.Need.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.ArrayFilter;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.GetArrayStructFields;
import org.apache.spark.sql.catalyst.expressions.GetMapValue;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.OuterReference;
import org.apache.spark.sql.catalyst.expressions.Size;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.expressions.UpdateFields;
import org.apache.spark.sql.catalyst.expressions.WithField;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Follows what a plan needs of an expression down to the tables' columns, and collects that. */
final class Needs {
  /**
   * What is needed of a value.
   *
   * @param path the field of it that is needed; empty for the value itself
   * @param whole whether everything inside that is needed too
   */
  record Demand(List<String> path, boolean whole, Reason reason, Origin origin) {
    static Demand name(Origin origin) {
      return new Demand(List.of(), false, Reason.NAME, origin);
    }

    static Demand whole(Reason reason, Origin origin) {
      return new Demand(List.of(), true, reason, origin);
    }

    Demand at(List<String> other) {
      return new Demand(other, whole, reason, origin);
    }

    Demand under(List<String> steps) {
      return at(Stream.concat(steps.stream(), path.stream()).toList());
    }

    Demand rest() {
      return path.isEmpty() ? this : at(path.subList(1, path.size()));
    }

    Demand itself(boolean withInside) {
      return new Demand(List.of(), withInside, reason, origin);
    }
  }

  /** A column of a table. */
  record Base(String table, String column, DataType type) {}

  /** The value of an attribute is what lies at {@code steps} inside the expression. */
  private record Definition(Expression expression, List<String> steps) {}

  private record Visit(ExprId id, List<String> path, boolean whole, Reason reason) {}

  private final Map<ExprId, Base> bases = new HashMap<>();
  private final Map<ExprId, Set<Definition>> definitions = new HashMap<>();
  private final Set<ExprId> byPosition = new HashSet<>();
  private final Set<Visit> visited = new HashSet<>();
  private final Map<Need, Origin> found = new LinkedHashMap<>();

  /** Returns each need, with the first place that has it. */
  Map<Need, Origin> found() {
    return found;
  }

  void defineColumn(String table, Attribute column) {
    bases.put(column.exprId(), new Base(table, column.name(), column.dataType()));
  }

  void define(ExprId id, Expression value, String... steps) {
    definitions
        .computeIfAbsent(id, unused -> new LinkedHashSet<>())
        .add(new Definition(value, List.of(steps)));
  }

  /** Notes that an alias takes a column by its position, whatever that column is called. */
  void takenByPosition(ExprId alias) {
    byPosition.add(alias);
  }

  /** Returns the table's column that an expression is, under whatever name. */
  Optional<Base> baseOf(Expression expression) {
    Set<ExprId> seen = new HashSet<>();
    Expression next = expression;
    while (PlanParts.bare(next) instanceof Attribute attribute && seen.add(attribute.exprId())) {
      Base base = bases.get(attribute.exprId());
      Optional<Definition> definition =
          definitions.getOrDefault(attribute.exprId(), Set.of()).stream()
              .filter(candidate -> candidate.steps().isEmpty())
              .findFirst();
      if (base != null || definition.isEmpty()) {
        return Optional.ofNullable(base);
      }
      next = definition.get().expression();
    }
    return Optional.empty();
  }

  /** Returns how the job takes an attribute that is a table's column, unless it also names it. */
  List<Reason> takenUnnamed(Attribute attribute) {
    List<Reason> reasons =
        Stream.of(Reason.values())
            .filter(
                reason ->
                    Stream.of(true, false)
                        .anyMatch(
                            whole ->
                                visited.contains(
                                    new Visit(attribute.exprId(), List.of(), whole, reason))))
            .toList();
    return reasons.contains(Reason.NAME) || baseOf(attribute).isEmpty() ? List.of() : reasons;
  }

  void read(Expression wrapped, Demand demand) {
    Expression value = PlanParts.bare(wrapped);
    if (value instanceof OuterReference outer) {
      read((Expression) outer.e(), demand);
    } else if (value instanceof Attribute || value instanceof NamedLambdaVariable) {
      follow(((NamedExpression) value).exprId(), demand);
    } else if (value instanceof GetStructField field) {
      read(field.child(), demand.under(List.of(field.childSchema().apply(field.ordinal()).name())));
    } else if (value instanceof GetArrayStructFields fields) {
      read(fields.child(), demand.rest().under(List.of("element", fields.field().name())));
    } else if (value instanceof GetArrayItem
        || value instanceof GetMapValue
        || value instanceof ElementAt) {
      Expression items = value.children().head();
      read(items, demand.under(List.of(items.dataType() instanceof MapType ? "value" : "element")));
      read(value.children().apply(1), demand.itself(true));
    } else if (value instanceof CreateNamedStruct struct) {
      readBuilt(struct, demand);
    } else if (value instanceof UpdateFields updated) {
      readUpdated(updated, demand);
    } else if (value instanceof IsNull || value instanceof IsNotNull || value instanceof Size) {
      read(value.children().head(), demand.itself(false));
    } else if (value.getClass().getSimpleName().matches("Array(Transform|Exists|ForAll|Filter)")
        && value.children().last() instanceof LambdaFunction lambda) {
      define(lambda.arguments().head().exprId(), value.children().head(), "element");
      read(value.children().head(), value instanceof ArrayFilter ? demand : demand.itself(false));
      read(lambda.function(), demand.itself(true));
    } else {
      // A subquery's children are the outer columns that it mentions; its own plan says how.
      boolean whole = !(value instanceof SubqueryExpression);
      Scala.list(value.children()).forEach(argument -> read(argument, demand.itself(whole)));
    }
  }

  /** Reads a value that the user wrote in a node, with everything inside it. */
  void use(Expression value, LogicalPlan node) {
    read(value, Demand.whole(Reason.NAME, Mention.of(value, node).where()));
  }

  /** Reads every column of a plan, on behalf of the node at {@code place}. */
  void readAll(LogicalPlan plan, Reason reason, LogicalPlan place) {
    PlanParts.output(plan).forEach(column -> read(column, Demand.whole(reason, place.origin())));
  }

  private void readBuilt(CreateNamedStruct struct, Demand demand) {
    StructField[] fields = struct.dataType().fields();
    for (int i = 0; i < fields.length; i++) {
      if (demand.path().isEmpty()
          ? demand.whole()
          : demand.path().get(0).equalsIgnoreCase(fields[i].name())) {
        read(struct.valExprs().apply(i), demand.rest());
      }
    }
  }

  private void readUpdated(UpdateFields updated, Demand demand) {
    boolean replaced = false;
    for (WithField field : PlanParts.fields(updated, WithField.class, "fieldOps")) {
      boolean wanted = demand.path().stream().limit(1).anyMatch(field.name()::equalsIgnoreCase);
      if (wanted || demand.path().isEmpty()) {
        read(field.valExpr(), demand.rest());
      }
      replaced |= wanted;
    }
    read(updated.structExpr(), replaced ? demand.itself(false) : demand);
  }

  private void follow(ExprId id, Demand demand) {
    if (!visited.add(new Visit(id, demand.path(), demand.whole(), demand.reason()))
        || (byPosition.contains(id) && demand.path().isEmpty())) {
      return;
    }
    Base base = bases.get(id);
    if (base != null) {
      add(base, demand, false);
    }
    for (Definition definition : List.copyOf(definitions.getOrDefault(id, Set.of()))) {
      read(definition.expression(), demand.under(definition.steps()));
    }
  }

  void write(Base column, Demand demand) {
    add(column, demand, true);
  }

  private void add(Base base, Demand demand, boolean written) {
    List<String> path = new ArrayList<>(List.of(base.column()));
    DataType type = base.type();
    found.putIfAbsent(
        new Need(base.table(), List.copyOf(path), demand.reason(), written), demand.origin());
    for (String step : demand.path()) {
      Optional<StructField> field =
          inside(type).stream().filter(next -> next.name().equalsIgnoreCase(step)).findFirst();
      if (field.isEmpty()) {
        return;
      }
      path.add(field.get().name());
      type = field.get().dataType();
      found.putIfAbsent(
          new Need(base.table(), List.copyOf(path), demand.reason(), written), demand.origin());
    }
    if (demand.whole()) {
      boolean byName = demand.reason() == Reason.NAME || demand.reason() == Reason.MATCHED;
      addInside(
          new Need(base.table(), path, byName ? Reason.RESULT : demand.reason(), written),
          type,
          demand.origin());
    }
  }

  private void addInside(Need outer, DataType type, Origin origin) {
    for (StructField field : inside(type)) {
      List<String> path = Stream.concat(outer.path().stream(), Stream.of(field.name())).toList();
      Need need = new Need(outer.table(), path, outer.reason(), outer.written());
      found.putIfAbsent(need, origin);
      addInside(need, field.dataType(), origin);
    }
  }

  /** Returns the steps that lead into a value of a type. */
  static List<StructField> inside(DataType type) {
    StructType steps = type instanceof StructType struct ? struct : new StructType();
    if (type instanceof ArrayType array) {
      steps = steps.add("element", array.elementType());
    } else if (type instanceof MapType map) {
      steps = steps.add("key", map.keyType()).add("value", map.valueType());
    }
    return List.of(steps.fields());
  }
}
