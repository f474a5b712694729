package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One node of a parsed expression. */
public sealed interface Node {
  /** Returns the nodes directly inside this one, in the order of the text. */
  default List<Node> children() {
    return List.of();
  }

  /**
   * A number, string, boolean, null, interval or typed constant such as {@code DATE '2020-01-01'}.
   */
  record Literal(String sql) implements Node {}

  /**
   * A column, or a field that is reached through structs alone. What lies inside an array or a map
   * is a {@link Field} around the reference, so a path's steps are always real names.
   *
   * @param path as it is written
   * @param type empty if the table has no such column or field
   * @param certain false if the name may instead be a keyword, such as {@code current_date}
   */
  record Reference(ColumnPath path, Optional<DataType> type, boolean certain) implements Node {}

  /** A parameter of a lambda around it. It hides a column of the same name. */
  record Variable(String name) implements Node {}

  /** A lambda, such as {@code (k, v) -> v > 0}. */
  record Lambda(List<String> parameters, Node body) implements Node {
    @Override
    public List<Node> children() {
      return List.of(body);
    }
  }

  /** {@code value.name}, where the value is anything but a struct column. */
  record Field(Node value, String name) implements Node {
    @Override
    public List<Node> children() {
      return List.of(value);
    }
  }

  /** {@code value:path}, which reaches into a variant. Case counts in the path. */
  record VariantPath(Node value, String path) implements Node {
    @Override
    public List<Node> children() {
      return List.of(value);
    }
  }

  /**
   * An operator, with its operands.
   *
   * @param operator in lowercase, such as {@code +}, {@code and}, {@code between}, {@code is null}
   *     or {@code []}. {@code NOT IN} and its like are a {@code not} around the plain operator. In
   *     {@code struct(a AS b)}, {@code as} takes the name as a string
   */
  record Operation(String operator, List<Node> children) implements Node {}

  /**
   * A function call. A form with keywords, such as {@code substring(s FROM 2 FOR 3)}, is given as
   * the plain call that means the same, and a date part as a string.
   *
   * @param function in lowercase
   */
  record Call(String function, List<Node> children) implements Node {}

  /**
   * {@code CAST} or {@code ::}.
   *
   * @param type as it is written
   * @param lenient true for {@code TRY_CAST}
   */
  record Cast(Node value, String type, boolean lenient) implements Node {
    @Override
    public List<Node> children() {
      return List.of(value);
    }
  }

  /**
   * {@code CASE}.
   *
   * @param subject what each {@code WHEN} is compared with; empty if they are conditions
   * @param branches each {@code WHEN}, followed by its {@code THEN}
   */
  record Case(Optional<Node> subject, List<Node> branches, Optional<Node> otherwise)
      implements Node {
    @Override
    public List<Node> children() {
      return Stream.of(subject.stream(), branches.stream(), otherwise.stream())
          .flatMap(nodes -> nodes)
          .toList();
    }
  }

  /**
   * Text that the parser does not know, since every Spark release adds syntax.
   *
   * @param children every name in it that could be a column
   */
  record Opaque(String sql, List<Node> children) implements Node {}
}
