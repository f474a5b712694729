package dev.deltarecords.lineage.internal.analysis.value;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What is known of an expression's result.
 *
 * @param type the data type in Spark's JSON form, or {@link Types#UNKNOWN}
 * @param fields for a struct built in the plan, or an array of them, the value of each field
 */
public record Value(
    TransformationType kind, Sql sql, JsonNode type, Flow flow, List<Value> fields) {
  public static Value of(TransformationType kind, Sql sql, JsonNode type, Flow flow) {
    return new Value(kind, sql, type, flow, List.of());
  }

  /** Returns a value computed from all of its arguments. */
  public static Value computed(Sql sql, JsonNode type, List<Value> arguments) {
    return of(
        TransformationType.EXPRESSION,
        sql,
        type,
        Flow.of(arguments).consumedAs(Role.TRANSFORMATION));
  }

  public static Value literal(String text, JsonNode type) {
    return of(TransformationType.LITERAL, Sql.atom(text), type, Flow.NONE);
  }

  /** Returns a value that is any one of these, as in a UNION. There must be at least one. */
  public static Value anyOf(List<Value> choices) {
    Value first = choices.get(0);
    if (choices.size() == 1) {
      return first;
    }
    Set<String> texts = new LinkedHashSet<>();
    TransformationType kind = first.kind;
    JsonNode type = Types.UNKNOWN;
    for (Value choice : choices) {
      texts.add(choice.text());
      kind = choice.kind == first.kind ? kind : TransformationType.EXPRESSION;
      type = Types.isKnown(type) ? type : choice.type;
    }
    Sql sql =
        texts.size() == 1
            ? first.sql
            : new Sql(String.join(" | ", texts), Sql.Binding.ALTERNATIVES);
    return new Value(kind, sql, type, Flow.of(choices), fieldsOfAny(choices));
  }

  /** Merges structs field by field. One that was not built in the plan feeds every field. */
  public static List<Value> fieldsOfAny(List<Value> choices) {
    int width = 0;
    for (Value choice : choices) {
      width = Math.max(width, choice.fields.size());
    }
    List<Value> merged = new ArrayList<>(width);
    for (int i = 0; i < width; i++) {
      List<Value> column = new ArrayList<>(choices.size());
      for (Value choice : choices) {
        column.add(
            choice.fields.size() == width
                ? choice.fields.get(i)
                : of(choice.kind, choice.sql, Types.UNKNOWN, choice.flow.field(i)));
      }
      merged.add(anyOf(column));
    }
    return merged;
  }

  public String text() {
    return sql.text();
  }

  public Value withKind(TransformationType other) {
    return new Value(other, sql, type, flow, fields);
  }

  public Value withSql(Sql other) {
    return new Value(kind, other, type, flow, fields);
  }

  public Value withType(JsonNode other) {
    return new Value(kind, sql, other, flow, fields);
  }

  public Value withFields(List<Value> other) {
    return new Value(kind, sql, type, flow, other);
  }

  /** Adds something that decides the value, and so each of its fields, such as a condition. */
  public Value alsoFrom(Flow more, Role role) {
    Flow consumed = more.consumedAs(role);
    return mapFlow(own -> own.and(consumed));
  }

  /** Returns this value after an operation in which it has this role, and keeps its shape. */
  public Value as(Role role) {
    return mapFlow(own -> own.map(read -> read.as(role)));
  }

  /** Returns this value as an operation sees it that does not look at the fields inside. */
  public Value fromOutside() {
    return of(kind, sql, type, flow.map(read -> read.reaching(Read.Reach.OUTSIDE)));
  }

  public Value withFlow(Flow other) {
    return new Value(kind, sql, type, other, fields);
  }

  public Value mapFlow(UnaryOperator<Flow> change) {
    List<Value> changed = new ArrayList<>(fields.size());
    for (Value field : fields) {
      changed.add(field.mapFlow(change));
    }
    return new Value(kind, sql, type, change.apply(flow), changed);
  }
}
