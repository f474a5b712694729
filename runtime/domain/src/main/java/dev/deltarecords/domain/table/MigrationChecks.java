package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.evaluation.Verdicts;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks backfills, conversions, the list of tightened columns and the table's former name. */
record MigrationChecks(DesiredTable.Builder table, Problems problems) {
  void run() {
    for (int i = 0; i < table.columns.size(); i++) {
      Column column = table.columns.get(i);
      if (!column.backfill().isEmpty()) {
        expression(column, "backfill", column.backfill(), site(Part.BACKFILL, i));
      }
      if (!column.convertedFrom().isEmpty() || !column.convertedBy().isEmpty()) {
        conversion(column, i);
      }
    }
    tightened();
    if (!table.renamedFrom.isEmpty()) {
      formerName();
    }
  }

  private Site site(Part part, int column) {
    return Site.of(part, column, ColumnPath.of(table.columns.get(column).name()));
  }

  private void conversion(Column column, int index) {
    Site from = site(Part.CONVERTED_FROM, index);
    Site by = site(Part.CONVERTED_BY, index);
    if (column.convertedFrom().isEmpty() || column.convertedBy().isEmpty()) {
      problems.error(
          "InvalidConversion",
          column.convertedBy().isEmpty() ? from : by,
          "A conversion takes both \"convertedFrom\", the old type, and \"convertedBy\", the expression, but "
              + quote(column.name())
              + " has only one. Add the other.");
      return;
    }
    try {
      if (Nesting.holdSameValues(DataType.parse(column.convertedFrom()), column.type())) {
        problems.error(
            "InvalidConversion",
            from,
            "A conversion runs whenever the live type is \"convertedFrom\", so that must differ from the declared type, but both are "
                + column.type().ddl()
                + ". Give the old type, or remove the conversion.");
      }
    } catch (IllegalArgumentException unreadable) {
      problems.error("InvalidType", from, String.valueOf(unreadable.getMessage()));
    }
    expression(column, "convertedBy", column.convertedBy(), by);
    if (table.scope != TableScope.FULL) {
      return;
    }
    if (table.revision == 0) {
      problems.error(
          "ConversionNeedsRevision",
          from,
          "Converting "
              + quote(column.name())
              + " needs a revision, or an older release could change its type back. Set @DeltaSchema(revision = ...), and raise it with each release.");
    }
    if (!TableProperties.isMapped(table.properties)) {
      problems.error(
          "ConversionNeedsMapping",
          from,
          "Converting "
              + quote(column.name())
              + " needs column mapping, which is not declared. Declare "
              + ColumnChecks.DECLARE_MAPPING
              + ".");
    }
  }

  private void expression(Column column, String element, String text, Site site) {
    requireFullScope(element, site);
    if (column.isComputed()) {
      problems.error(
          "ConflictingValueSource",
          site,
          "Delta computes the values of "
              + quote(column.name())
              + ", so it takes no "
              + quote(element)
              + ". Remove one of the two.");
    }
    Expression expression = Expression.constant(text);
    Optional<String> fault = expression.fault().or(() -> faultInUpdate(SqlToken.split(text)));
    if (fault.isPresent()) {
      problems.error(
          "InvalidExpression",
          site,
          "This must be one SQL expression, but " + quote(text) + " " + fault.get() + ".");
      return;
    }
    Verdicts.notInFills(expression)
        .ifPresent(
            function ->
                problems.error(
                    "InvalidExpression",
                    site,
                    quote(element)
                        + " must compute a row's value from that row alone, and the same each time, so it cannot use "
                        + function
                        + ". For a unique value, derive one from the key, as with md5(CAST(id AS STRING))."));
    List<String> known = knownNames();
    expression.references().stream()
        .filter(Node.Reference::certain)
        .map(used -> used.path().column())
        .distinct()
        .filter(name -> known.stream().noneMatch(other -> Names.same(other, name)))
        .filter(name -> !DesiredTable.matchesAny(table.ignoredColumns, name))
        .forEach(
            name ->
                problems.error(
                    "UnknownColumn",
                    site,
                    quote(element)
                        + " must name columns that are declared, ignored, or listed in \"dropped\" or \"renamedFrom\", but there is no "
                        + quote(name)
                        + ". If that is text, put it in single quotes."
                        + Names.didYouMean(name, known)));
  }

  private List<String> knownNames() {
    return Stream.concat(
            table.columns.stream()
                .flatMap(column -> Stream.of(column.name(), column.renamedFrom())),
            table.dropped.stream())
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private void tightened() {
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < table.tightened.size(); i++) {
      String entry = table.tightened.get(i);
      Site site = Site.of(Part.TIGHTENED).atEntry(i);
      requireFullScope("tightened", site);
      Optional<Column> column = ColumnLookup.find(table.columns, entry);
      if (column.isEmpty() && ColumnLookup.resolve(table.columns, entry).isPresent()) {
        problems.error(
            "InvalidTightening",
            site,
            "Only a top-level column can be tightened, but "
                + quote(entry)
                + " is a struct field. Remove the entry, and use a @Check instead.");
      } else if (column.isEmpty()) {
        problems.error(
            "UnknownColumn",
            site,
            "\"tightened\" must name declared columns, but there is no "
                + quote(entry)
                + ". Declare it or correct the name."
                + Names.didYouMean(entry, ColumnLookup.names(table.columns)));
      } else if (!seen.add(Names.lower(entry))) {
        problems.error(
            "RepeatedColumn",
            site,
            "\"tightened\" names " + quote(entry) + " twice. Remove one of them.");
      } else if (column.get().nullable()) {
        problems.error(
            "InvalidTightening",
            site,
            "A tightened column must be declared NOT NULL, but "
                + quote(entry)
                + " is nullable. Add @Column(nullable = false), or remove the entry.");
      }
    }
  }

  private void formerName() {
    Site site = Site.of(Part.TABLE_RENAMED_FROM);
    requireFullScope("renamedFrom", site);
    Optional<String> fault =
        Names.same(table.renamedFrom, table.name.table())
            ? Optional.of("is the name that it has now")
            : NameParts.fault(table.renamedFrom);
    fault.ifPresent(
        reason ->
            problems.error(
                "InvalidRename",
                site,
                "\"renamedFrom\" takes the table's old name, without catalog and schema, but "
                    + quote(table.renamedFrom)
                    + " "
                    + reason
                    + ". Correct or remove it; a table cannot move to another schema."));
  }

  private void requireFullScope(String element, Site site) {
    if (table.scope != TableScope.FULL) {
      problems.error(
          "NeedsFullScope",
          site,
          "Only scope FULL may migrate a table, but the scope is "
              + table.scope
              + ". Remove "
              + quote(element)
              + " or use Scope.FULL.");
    }
  }

  private static Optional<String> faultInUpdate(List<SqlToken> tokens) {
    if (tokens.stream().anyMatch(token -> token.is("select"))) {
      return Optional.of(
          "holds a query, and can only read its own row. Copy the values with SQL instead");
    }
    // A product has an operand after its star.
    boolean star =
        IntStream.rangeClosed(1, tokens.size())
            .anyMatch(
                i ->
                    tokens.get(i - 1).is("*")
                        && (i == tokens.size() || tokens.get(i).is(",") || tokens.get(i).is(")")));
    return star
        ? Optional.of("holds a star, which an UPDATE cannot expand. Name each column or field")
        : Optional.empty();
  }
}
