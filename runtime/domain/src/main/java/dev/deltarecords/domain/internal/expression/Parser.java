package dev.deltarecords.domain.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.expression.Cursor.UnknownSyntax;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Parses Spark SQL expressions by recursive descent. It never fails: where it meets syntax that it
 * does not know, the content of the nearest brackets becomes an {@link Node.Opaque}.
 */
final class Parser {
  /** Far beyond real expressions, and far within the stack. */
  private static final int MAX_DEPTH = 100;

  /** From the loosest to the tightest. An operator comes before any that it starts with. */
  private static final List<List<String>> BINARY =
      List.of(
          List.of("< = >", "= =", "! =", "< >", "< =", "> =", "! <", "! >", "=", "<", ">"),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("> > >", "> >", "< <"),
          List.of("+", "-", "| |"),
          List.of("*", "/", "%", "div"));

  private static final List<String> TESTS = List.of("null", "true", "false", "unknown");

  /** Functions that need no brackets. A column of the same name wins. */
  private static final List<String> BARE_FUNCTIONS =
      List.of(
          "current_catalog",
          "current_database",
          "current_date",
          "current_schema",
          "current_time",
          "current_timestamp",
          "current_user",
          "session_user",
          "user");

  private final Cursor in;
  private final Literals literals;
  private final NameScan scan;
  private final BitSet caseSensitive = new BitSet();
  private final IdentityHashMap<Node, Integer> starts = new IdentityHashMap<>();
  private Scope scope;
  private int depth;

  Parser(Cursor in, NameScan scan, Scope scope) {
    this.in = in;
    this.literals = new Literals(in);
    this.scan = scan;
    this.scope = scope;
  }

  Node parse() {
    Node root = upTo(in.tokens.size(), this::expression);
    // A long chain such as a + b + c + ... is read in a loop, but makes a deep tree all the same.
    List<Node> level = List.of(root);
    for (int height = 0; height < 2 * MAX_DEPTH && !level.isEmpty(); height++) {
      level = level.stream().flatMap(node -> node.children().stream()).toList();
    }
    return level.isEmpty() ? root : opaque(0, in.tokens.size());
  }

  /** Returns the positions of the tokens whose case counts: the steps of variant paths. */
  BitSet caseSensitive() {
    return caseSensitive;
  }

  /** Parses the tokens from here to {@code end}, or else keeps them as they are. */
  private Node upTo(int end, Supplier<Node> rule) {
    int start = in.next;
    try {
      Node node = rule.get();
      Cursor.require(in.next == end);
      return node;
    } catch (UnknownSyntax e) {
      return opaque(start, end);
    }
  }

  private Node bracketed(Supplier<Node> rule) {
    int open = in.next;
    in.skipBrackets();
    int after = in.next;
    in.next = open + 1;
    Node node = upTo(after - 1, rule);
    in.next = after;
    return node;
  }

  private Node opaque(int start, int end) {
    for (int i = start; i < end; i++) {
      boolean firstStep = in.tokens.is(i - 1, ":") && !in.tokens.is(i - 2, ":");
      boolean laterStep =
          in.tokens.is(i - 1, ".")
              && i > 1
              && (caseSensitive.get(i - 2) || in.tokens.is(i - 2, "]"));
      caseSensitive.set(i, caseSensitive.get(i) || firstStep || laterStep);
    }
    in.next = end;
    return new Node.Opaque(
        in.since(start),
        scan.starts(start, end)
            .mapToObj(i -> resolve(i, scan.pathAt(i), scan.isSure(i)))
            .map(Parser::withoutFields)
            .toList());
  }

  /** Returns the token at which a reference of the tree starts. */
  int startOf(Node.Reference reference) {
    return requireNonNull(starts.get(reference));
  }

  private Node resolve(int start, ColumnPath name, boolean certain) {
    Node node = scope.resolve(name, certain);
    starts.put(withoutFields(node), start);
    return node;
  }

  private static Node withoutFields(Node name) {
    Node node = name;
    while (node instanceof Node.Field field) {
      node = field.value();
    }
    return node;
  }

  private Node nested(Supplier<Node> rule) {
    Cursor.require(depth < MAX_DEPTH);
    depth++;
    try {
      return rule.get();
    } finally {
      depth--;
    }
  }

  private Node expression() {
    return nested(() -> atLambda() ? lambda() : chain("or", () -> chain("and", this::negation)));
  }

  private boolean atLambda() {
    int arrow = in.at("(") ? in.tokens.after(in.next) : in.next + 1;
    return in.tokens.is(arrow, "-") && in.tokens.is(arrow + 1, ">");
  }

  private Node lambda() {
    boolean several = in.accept("(");
    List<String> parameters = new ArrayList<>();
    do {
      parameters.add(in.name());
    } while (several && in.accept(","));
    in.expect(several ? ") - >" : "- >");
    Scope outer = scope;
    scope = outer.with(parameters);
    try {
      return new Node.Lambda(List.copyOf(parameters), expression());
    } finally {
      scope = outer;
    }
  }

  private Node chain(String operator, Supplier<Node> operand) {
    List<Node> operands = separatedBy(operator, operand);
    return operands.size() == 1 ? operands.get(0) : new Node.Operation(operator, operands);
  }

  private List<Node> separatedBy(String separator, Supplier<Node> item) {
    List<Node> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (in.accept(separator));
    return List.copyOf(items);
  }

  private Node negation() {
    return in.accept("not") || in.accept("!")
        ? operation("not", nested(this::negation))
        : predicate();
  }

  private Node predicate() {
    Node left = value();
    boolean is = in.accept("is");
    boolean negated = in.accept("not");
    Optional<Node> test = is ? Optional.of(isTest(left)) : comparison(left);
    Cursor.require(test.isPresent() || !negated);
    return negated ? operation("not", test.orElseThrow()) : test.orElse(left);
  }

  private Node isTest(Node left) {
    return in.accept("distinct from")
        ? operation("is distinct from", left, value())
        : operation("is " + in.acceptAny(TESTS).orElseThrow(UnknownSyntax::new), left);
  }

  private Optional<Node> comparison(Node left) {
    if (in.accept("between")) {
      Node low = value();
      in.expect("and");
      return Optional.of(operation("between", left, low, value()));
    }
    if (in.accept("in")) {
      return Optional.of(againstList("in", left));
    }
    if (in.accept("rlike") || in.accept("regexp")) {
      return Optional.of(operation("rlike", left, value()));
    }
    return in.acceptAny(List.of("like", "ilike")).map(like -> like(like, left));
  }

  private Node like(String operator, Node left) {
    if (in.tokens.is(in.next + 1, "(") && in.acceptAny(List.of("any", "some", "all")).isPresent()) {
      return againstList(operator + (in.tokens.is(in.next - 1, "all") ? " all" : " any"), left);
    }
    Node pattern = value();
    return in.accept("escape")
        ? operation(operator, left, pattern, literals.constant().orElseThrow(UnknownSyntax::new))
        : operation(operator, left, pattern);
  }

  private Node againstList(String operator, Node left) {
    Cursor.require(in.at("("));
    Node list = bracketed(() -> new Node.Operation(",", separatedBy(",", this::expression)));
    List<Node> items = list instanceof Node.Opaque ? List.of(list) : list.children();
    return new Node.Operation(operator, Stream.concat(Stream.of(left), items.stream()).toList());
  }

  private Node value() {
    return binary(0);
  }

  private Node binary(int level) {
    if (level == BINARY.size()) {
      return in.acceptAny(List.of("-", "+", "~"))
          .map(sign -> operation(sign, nested(() -> binary(level))))
          .orElseGet(this::postfix);
    }
    Node left = binary(level + 1);
    for (Optional<String> operator = in.acceptAny(BINARY.get(level));
        operator.isPresent();
        operator = in.acceptAny(BINARY.get(level))) {
      left = operation(operator.get().replace(" ", ""), left, binary(level + 1));
    }
    return left;
  }

  private Node postfix() {
    Node node = primary();
    while (true) {
      if (in.at("[")) {
        node = operation("[]", node, bracketed(this::expression));
      } else if (in.accept(".")) {
        node = new Node.Field(node, in.name());
      } else if (in.accept(": :")) {
        node = new Node.Cast(node, literals.type(), false);
      } else if (in.accept(":")) {
        node = new Node.VariantPath(node, variantPath());
      } else if (in.accept("collate")) {
        node = new Node.Call("collate", List.of(node, word()));
      } else {
        return node;
      }
    }
  }

  private String variantPath() {
    int start = in.next;
    do {
      if (in.at("[")) {
        in.skipBrackets();
      } else {
        caseSensitive.set(in.next);
        String unused = in.name();
      }
    } while (in.at("[") || in.accept("."));
    return in.since(start);
  }

  private Node primary() {
    if (in.at("(")) {
      return bracketed(
          () -> {
            List<Node> items = separatedBy(",", this::expression);
            return items.size() == 1 ? items.get(0) : new Node.Call("struct", items);
          });
    }
    if (in.accept("case")) {
      return caseExpression();
    }
    return literals.constant().orElseGet(this::nameOrCall);
  }

  private Node caseExpression() {
    Optional<Node> subject = in.at("when") ? Optional.empty() : Optional.of(expression());
    List<Node> branches = new ArrayList<>();
    do {
      in.expect("when");
      branches.add(expression());
      in.expect("then");
      branches.add(expression());
    } while (in.at("when"));
    Optional<Node> otherwise = in.accept("else") ? Optional.of(expression()) : Optional.empty();
    in.expect("end");
    return new Node.Case(subject, List.copyOf(branches), otherwise);
  }

  private Node nameOrCall() {
    int start = in.next;
    boolean mayBeFunction = BARE_FUNCTIONS.stream().anyMatch(in::at);
    // A function that this parser does not know may take a unit first, as timestampadd does.
    boolean mayBeUnit =
        literals.atUnit() && in.tokens.is(start - 1, "(") && in.tokens.is(start + 1, ",");
    List<String> parts = new ArrayList<>();
    do {
      parts.add(in.name());
    } while (in.accept("."));
    if (!in.at("(")) {
      return resolve(start, new ColumnPath(parts), !mayBeFunction && !mayBeUnit);
    }
    Node call = bracketed(() -> call(Names.lower(String.join(".", parts))));
    if (call instanceof Node.Opaque arguments) {
      return new Node.Opaque(in.since(start), arguments.children());
    }
    return call;
  }

  private Node call(String function) {
    return switch (function) {
      case "cast", "try_cast" -> {
        Node value = expression();
        in.expect("as");
        yield new Node.Cast(value, literals.type(), function.equals("try_cast"));
      }
      default -> new CallArguments(in, literals, this::expression, this::value).read(function);
    };
  }

  private Node word() {
    return new Node.Literal(SqlText.literal(in.name()));
  }

  private static Node operation(String operator, Node... operands) {
    return new Node.Operation(operator, List.of(operands));
  }
}
