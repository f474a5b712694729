package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Expression;
import dev.deltarecords.domain.internal.Names;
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

/** Checks CHECK constraints, defaults, generated columns and identities. */
record ExpressionChecks(DesiredTable.Builder table, Problems problems) {
  void run() {
    Set<String> names = new HashSet<>();
    for (int i = 0; i < table.checks.size(); i++) {
      String name = table.checks.get(i).getKey();
      if (!name.matches("\\w{1,200}") || Names.same(name, "__char_varchar_string_length_check__")) {
        problems.error(
            "InvalidCheckName",
            Site.of(Part.CHECK_NAME, i),
            "A CHECK's name takes 1 to 200 letters, digits and underscores, but it is "
                + quote(name)
                + ". Choose another name.");
      } else if (!names.add(Names.lower(name))) {
        problems.error(
            "InvalidCheckName",
            Site.of(Part.CHECK_NAME, i),
            "CHECK names must be distinct, but two are " + quote(name) + ". Rename one.");
      }
      usedColumns(table.checks.get(i).getValue(), Site.of(Part.CHECK_EXPRESSION, i));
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
      problems.error(
          "ConflictingValueSource",
          hasDefault ? defaultSite : generatedSite,
          "A column takes one of \"defaultValue\", \"generatedAs\" and @Identity, but "
              + quote(column.name())
              + " has more. Keep one.");
    }
    if (hasDefault && wellFormed(column.defaultValue(), defaultSite)) {
      Expression.of(column.defaultValue()).unknownNames(name -> false).stream()
          .findFirst()
          .ifPresent(
              name ->
                  problems.error(
                      "InvalidExpression",
                      defaultSite,
                      "A default is a constant SQL expression, but this one names "
                          + quote(name)
                          + ". If that is text, put it in single quotes: \"'"
                          + name
                          + "'\"."));
    }
    if (generated) {
      for (Column used : usedColumns(column.generatedAs(), generatedSite)) {
        if (used.isComputed()) {
          problems.error(
              "InvalidExpression",
              generatedSite,
              "A generated column cannot use a generated or identity column, but "
                  + quote(column.name())
                  + " uses "
                  + quote(used.name())
                  + ". Use ordinary columns only.");
        }
      }
    }
    if (column.identity().isPresent()
        && (column.type() != ScalarType.BIGINT || column.identity().get().step() == 0)) {
      problems.error(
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

  /** Checks an expression over the table's columns, and returns those that it uses. */
  private List<Column> usedColumns(String text, Site site) {
    if (!wellFormed(text, site)) {
      return List.of();
    }
    Expression expression = Expression.of(text);
    // A reference lists only some of the columns, so nothing can be said about the names.
    if (table.scope != TableScope.REFERENCE) {
      for (String name :
          expression.unknownNames(name -> ColumnLookup.find(table.columns, name).isPresent())) {
        problems.error(
            "UnknownColumn",
            site,
            "An expression must name declared columns as SQL knows them, but there is no "
                + quote(name)
                + ". Declare it or correct the name."
                + Names.didYouMean(name, ColumnLookup.names(table.columns)));
      }
      // A lambda's parameter may hide a column of the same name.
      if (!expression.hasLambda()) {
        expression.references().stream().distinct().forEach(path -> fields(path, site));
      }
    }
    return expression.references().stream()
        .flatMap(path -> ColumnLookup.find(table.columns, path.column()).stream())
        .distinct()
        .toList();
  }

  private void fields(ColumnPath path, Site site) {
    Optional<DataType> type = ColumnLookup.find(table.columns, path.column()).map(Column::type);
    for (String part : path.parts().subList(1, path.parts().size())) {
      if (!(type.orElse(null) instanceof StructType struct)) {
        return;
      }
      type = struct.field(part).map(StructField::type);
      if (type.isEmpty()) {
        problems.error(
            "UnknownColumn",
            site,
            "An expression must name declared fields, but there is no "
                + quote(path)
                + ". Declare it or correct the name."
                + Names.didYouMean(part, struct.fields().stream().map(StructField::name).toList()));
      }
    }
  }

  private boolean wellFormed(String text, Site site) {
    Optional<String> fault = Expression.of(text).fault();
    fault.ifPresent(
        reason ->
            problems.error(
                "InvalidExpression",
                site,
                "This must be one SQL expression, but " + quote(text) + " " + reason + "."));
    return fault.isEmpty();
  }
}
