package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.StructType;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A cast pairs struct fields by position, while a record and its table pair them by name. */
final class FieldOrder {
  private FieldOrder() {}

  /**
   * Returns a field of a fill's result that its cast would store in another field than its
   * namesake.
   */
  static Optional<String> misplaced(FillSources sources, FillColumn fill) {
    Column target = sources.desired().column(fill.column()).orElseThrow();
    if (!target.type().isNested()) {
      return Optional.empty();
    }
    try {
      Formula value =
          Formula.of(
              sources.rewrite(fill.expression(), UnaryOperator.identity()),
              sources.observed().columns(),
              Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
      return misplaced(Nesting.inside(value.type()), target.inside());
    } catch (Formula.Invalid refusedElsewhere) {
      return Optional.empty();
    } catch (Formula.Unsupported unknown) {
      // Unless it builds structs of its own, it is taken to pass on those that it reads.
      return SqlToken.split(fill.expression()).stream().anyMatch(token -> token.is("named_struct"))
          ? Optional.empty()
          : fill.sources().stream()
              .flatMap(path -> sources.observed().column(path).stream())
              .flatMap(FieldOrder::structs)
              .flatMap(
                  given ->
                      structs(target)
                          .filter(fields -> fields.size() == given.size())
                          .flatMap(fields -> misplaced(given, fields).stream()))
              .findFirst();
    }
  }

  /** Returns the fields of each outermost struct in a column. */
  private static Stream<List<Column>> structs(Column column) {
    return column.type() instanceof StructType
        ? Stream.of(column.inside())
        : column.inside().stream().flatMap(FieldOrder::structs);
  }

  private static Optional<String> misplaced(List<Column> given, List<Column> declared) {
    for (int i = 0; i < Math.min(given.size(), declared.size()); i++) {
      String name = given.get(i).name();
      Optional<String> found =
          !ColumnDiff.isCalled(declared.get(i), name)
                  && declared.stream().anyMatch(field -> ColumnDiff.isCalled(field, name))
              ? Optional.of(name)
              : misplaced(given.get(i).inside(), declared.get(i).inside());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
