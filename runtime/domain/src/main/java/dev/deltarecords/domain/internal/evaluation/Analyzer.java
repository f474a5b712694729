package dev.deltarecords.domain.internal.evaluation;

import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns the nodes of one expression into terms, from the leaves up. */
final class Analyzer {
  private final List<Column> columns;
  private final Instant now;
  private final Expression expression;
  private final Spelling spelling;
  private boolean subscriptsAMap;

  Analyzer(String sql, List<Column> columns, Instant now) {
    this.columns = columns;
    this.now = now.truncatedTo(ChronoUnit.MICROS);
    this.expression = Expression.parse(sql, name -> position(name).map(i -> columns.get(i).type()));
    this.spelling = new Spelling(sql);
  }

  Expression expression() {
    return expression;
  }

  Spelling spelling() {
    return spelling;
  }

  /**
   * Whether {@link #analyze} met {@code map[key]} or {@code map.key}, which only the types show.
   */
  boolean subscriptsAMap() {
    return subscriptsAMap;
  }

  Term analyze() {
    Optional<String> fault = expression.fault();
    if (fault.isPresent()) {
      throw new Unsupported("text that " + fault.get());
    }
    spelling.check();
    return term(expression.tree());
  }

  private Optional<Integer> position(String name) {
    return IntStream.range(0, columns.size())
        .filter(i -> Names.same(columns.get(i).name(), name))
        .boxed()
        .findFirst();
  }

  private Term term(Node node) {
    if (node instanceof Node.Literal literal) {
      return Constants.read(literal.sql());
    }
    if (node instanceof Node.Reference reference) {
      return reference(reference);
    }
    if (node instanceof Node.Field field) {
      return subscript(term(field.value()), Term.literal(Type.STRING, field.name()));
    }
    if (node instanceof Node.Operation operation) {
      return operation(operation.operator(), operation.children());
    }
    if (node instanceof Node.Call call) {
      return call(call.function(), call.children());
    }
    if (node instanceof Node.Cast cast) {
      Type type = castType(cast.type());
      return cast.lenient()
          ? Casts.tryCast(term(cast.value()), type)
          : Casts.cast(term(cast.value()), type);
    }
    if (node instanceof Node.Case choice) {
      return Logic.choice(
          choice.subject().map(this::term),
          terms(choice.branches()),
          choice.otherwise().map(this::term));
    }
    throw new Unsupported(
        node instanceof Node.Opaque opaque
            ? "the syntax of \"" + opaque.sql() + "\""
            : node instanceof Node.VariantPath ? "a path into a variant" : "a lambda");
  }

  private List<Term> terms(List<Node> nodes) {
    return nodes.stream().map(this::term).toList();
  }

  private Term subscript(Term value, Term key) {
    subscriptsAMap |= value.is(Kind.MAP);
    return Containers.subscript(value, key);
  }

  private Term reference(Node.Reference reference) {
    List<String> parts = reference.path().parts();
    Optional<Integer> position = position(parts.get(0));
    if (position.isEmpty()) {
      return notAColumn(reference);
    }
    int index = position.get();
    Term term =
        new Term(Type.of(columns.get(index).type()), row -> row[index], Term.Origin.ROW, false);
    for (String field : parts.subList(1, parts.size())) {
      term = Containers.subscript(term, Term.literal(Type.STRING, field));
    }
    if (reference.type().orElse(null) instanceof CharType text && !text.varying()) {
      Term padded = term.map(Type.STRING, (String value) -> Text.padTo(value, text.length()));
      return new Term(Type.STRING, padded.code(), Term.Origin.CHAR_COLUMN, false);
    }
    return term;
  }

  private Term notAColumn(Node.Reference reference) {
    String name = reference.path().toString();
    if (!reference.certain() && Names.lower(name).matches("current_(date|timestamp)")) {
      return call(Names.lower(name), List.of());
    }
    // A first part may be the table's name, and Spark adds hidden columns such as _metadata.
    if (!reference.certain()
        || reference.path().isNested()
        || Names.lower(name).matches("_metadata|current_\\w+|grouping__id")) {
      throw new Unsupported("the name " + name);
    }
    throw new Invalid("There is no column \"" + name + "\"");
  }

  private Term call(String function, List<Node> arguments) {
    if (arguments.isEmpty()) {
      if (function.equals("current_date") || function.equals("curdate")) {
        return Term.constant(Type.DATE, LocalDate.ofInstant(now, UTC));
      }
      if (function.equals("current_timestamp") || function.equals("now")) {
        return Term.constant(Type.TIMESTAMP, now);
      }
    }
    return Functions.call(function, () -> terms(arguments));
  }

  private Term operation(String operator, List<Node> operands) {
    Node first = operands.get(0);
    if (operator.equals("[]")) {
      return subscript(term(first), term(operands.get(1)));
    }
    if (operator.equals("-") && operands.size() == 1 && Constants.isNumber(first)) {
      spelling.checkNegativeNumber();
      return Constants.number("-" + ((Node.Literal) first).sql());
    }
    if ((operator.equals("+") || operator.equals("-")) && operands.size() == 2) {
      Optional<Interval> after = Interval.of(operands.get(1));
      if (after.isPresent()) {
        return after.get().addTo(term(first), operator.equals("+") ? 1 : -1);
      }
      Optional<Interval> before = Interval.of(first);
      if (before.isPresent() && operator.equals("+")) {
        return before.get().addTo(term(operands.get(1)), 1);
      }
    }
    return Operators.apply(operator, terms(operands));
  }

  private static Type castType(String text) {
    DataType type;
    try {
      type = DataType.parseObserved(text);
    } catch (IllegalArgumentException e) {
      throw new Unsupported("a cast to " + text);
    }
    if (Assignment.constrainsItsParts(type)) {
      throw new Unsupported("a cast to " + text);
    }
    return Type.of(type);
  }
}
