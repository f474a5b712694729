package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.NameScan;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks CHECK constraints, defaults, generated columns and identities. An error about a name is
 * fatal only where {@link NameScan}, which is all that the first release had, finds it too.
 */
record ExpressionChecks(DesiredTable.Builder table, Problems problems) {
  void run() {
    Set<String> names = new HashSet<>();
    for (int i = 0; i < table.checks.size(); i++) {
      String name = table.checks.get(i).getKey();
      if (name.isBlank()
          || !name.matches("(?!.*\\$\\{)\\P{Cc}{1,200}")
          || Names.same(name, "__char_varchar_string_length_check__")) {
        problems.fatal(
            "InvalidCheckName",
            Site.of(Part.CHECK_NAME, i),
            "A CHECK's name takes 1 to 200 characters, with no control character and no \"${\", but it is "
                + quote(name)
                + ". Choose another name.");
      } else if (!names.add(Names.lower(name))) {
        problems.fatal(
            "InvalidCheckName",
            Site.of(Part.CHECK_NAME, i),
            "CHECK names must be distinct, but two are " + quote(name) + ". Rename one.");
      }
      Optional<Expression> unused =
          overColumns(table.checks.get(i).getValue(), Site.of(Part.CHECK_EXPRESSION, i));
    }
    for (int i = 0; i < table.columns.size(); i++) {
      Column column = table.columns.get(i);
      if (column.isComputed() || !column.defaultValue().isEmpty()) {
        column(i, column);
      }
    }
  }

  private void column(int index, Column column) {
    ColumnPath path = ColumnPath.of(column.name());
    Site defaultSite = Site.of(Part.DEFAULT_VALUE, index, path);
    Site generatedSite = Site.of(Part.GENERATED_AS, index, path);
    boolean hasDefault = !column.defaultValue().isEmpty();
    boolean generated = !column.generatedAs().isEmpty();
    if ((hasDefault && column.isComputed()) || (generated && column.identity().isPresent())) {
      problems.fatal(
          "ConflictingValueSource",
          hasDefault ? defaultSite : generatedSite,
          "A column takes one of \"defaultValue\", \"generatedAs\" and @Identity, but "
              + quote(column.name())
              + " has more. Keep one.");
    }
    if (hasDefault) {
      defaultValue(column.defaultValue(), defaultSite);
    }
    if (generated) {
      overColumns(column.generatedAs(), generatedSite)
          .ifPresent(expression -> sources(column, expression, generatedSite));
    }
    if (column.identity().isPresent()
        && (column.type() != ScalarType.BIGINT || column.identity().get().step() == 0)) {
      problems.fatal(
          "InvalidIdentity",
          Site.of(Part.IDENTITY, index, path),
          "An identity column is a BIGINT with a step other than 0, but "
              + quote(column.name())
              + " is "
              + column.type().ddl()
              + " with step "
              + column.identity().get().step()
              + ". Declare it long, and give it a step.");
    }
  }

  private void defaultValue(String text, Site site) {
    Expression expression = Expression.constant(text);
    if (!wellFormed(text, expression, site)) {
      return;
    }
    unresolvedColumns(expression).stream()
        .findFirst()
        .ifPresent(
            name ->
                problems.error(
                    expression.scan().isSureOf(name),
                    "InvalidExpression",
                    site,
                    "A default is a constant SQL expression, but this one names "
                        + quote(name)
                        + ". If that is text, put it in single quotes: \"'"
                        + name
                        + "'\"."));
  }

  private void sources(Column generated, Expression expression, Site site) {
    expression.references().stream()
        .flatMap(used -> ColumnLookup.find(table.columns, used.path().column()).stream())
        .distinct()
        .filter(Column::isComputed)
        .forEach(
            used ->
                problems.error(
                    expression.scan().paths().stream()
                        .anyMatch(path -> Names.same(path.column(), used.name())),
                    "InvalidExpression",
                    site,
                    "A generated column cannot use a generated or identity column, but "
                        + quote(generated.name())
                        + " uses "
                        + quote(used.name())
                        + ". Use ordinary columns only."));
  }

  /** Checks an expression over the table's columns, and returns it if it is well formed. */
  private Optional<Expression> overColumns(String text, Site site) {
    Expression expression = Expression.parse(text, this::typeOf);
    if (!wellFormed(text, expression, site)) {
      return Optional.empty();
    }
    // Scope.REFERENCE lists only some of the columns, so nothing can be said about the names.
    if (table.scope != TableScope.REFERENCE) {
      for (String name : unresolvedColumns(expression)) {
        if (typeOf(name).isEmpty()) {
          problems.error(
              expression.scan().isSureOf(name),
              "UnknownColumn",
              site,
              "An expression must name declared columns as SQL knows them, but there is no "
                  + quote(name)
                  + ". Declare it or correct the name."
                  + Names.didYouMean(name, ColumnLookup.names(table.columns)));
        }
      }
      unresolved(expression).distinct().forEach(path -> fields(path, expression.scan(), site));
    }
    return Optional.of(expression);
  }

  private Optional<DataType> typeOf(String column) {
    return ColumnLookup.find(table.columns, column).map(Column::type);
  }

  private static Stream<ColumnPath> unresolved(Expression expression) {
    return expression.references().stream()
        .filter(used -> used.certain() && used.type().isEmpty())
        .map(Node.Reference::path);
  }

  private static List<String> unresolvedColumns(Expression expression) {
    return unresolved(expression).map(ColumnPath::column).distinct().toList();
  }

  private void fields(ColumnPath path, NameScan scan, Site site) {
    Optional<DataType> type = typeOf(path.column());
    for (int step = 1; type.orElse(null) instanceof StructType struct; step++) {
      String part = path.parts().get(step);
      type = struct.field(part).map(StructField::type);
      if (type.isEmpty()) {
        problems.error(
            !scan.hasLambda() && scan.paths().contains(path),
            "UnknownColumn",
            site,
            "An expression must name declared fields, but there is no "
                + quote(path)
                + ". Declare it or correct the name."
                + Names.didYouMean(part, struct.fields().stream().map(StructField::name).toList()));
      }
    }
  }

  private boolean wellFormed(String text, Expression expression, Site site) {
    Optional<String> fault = expression.fault();
    fault.ifPresent(
        reason ->
            problems.fatal(
                "InvalidExpression",
                site,
                "This must be one SQL expression, but " + quote(text) + " " + reason + "."));
    return fault.isEmpty();
  }
}
