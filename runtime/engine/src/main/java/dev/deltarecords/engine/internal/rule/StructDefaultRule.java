package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Refuses a default that would store a struct's values in the wrong fields. Delta casts a default
 * by position, and a field that is added to a live table goes last, wherever the record has it.
 */
final class StructDefaultRule {
  private static final Pattern NO_VALUES =
      Pattern.compile(
          "(?is)[\\s(]*(cast\\s*\\(\\s*)?(null|(array|map)\\s*\\(\\s*\\))(\\s+as\\s.*|\\s*::.*|[\\s)]*)|");

  private static final String NAME = "StructDefaultOutOfOrder";

  private static final Rule LIVE_ORDER =
      Refusals.each(
          NAME,
          SetColumnDefault.class,
          StructDefaultRule::isMisplaced,
          (diff, change) ->
              "Cannot set the default of "
                  + Refusals.column(diff, change.column())
                  + ", because the table has its fields in another order than the record, and a default is stored by position."
                  + " Put the components, and the default's values, in the table's order, with new ones last.");

  static final Rule RULE =
      diff -> Refusals.check(List.of(LIVE_ORDER, StructDefaultRule::ownOrder), diff);

  private StructDefaultRule() {}

  private static List<ValidationFailure> ownOrder(TableDiff diff) {
    List<String> set =
        diff.differences(SetColumnDefault.class).stream().map(SetColumnDefault::column).toList();
    return diff.desired().columns().stream()
        .filter(column -> !column.defaultValue().isEmpty())
        .filter(column -> diff.observed().isEmpty() || set.contains(column.name()))
        .flatMap(
            column ->
                TableDiff.misplacedFieldOfDefault(column)
                    .map(
                        field ->
                            new ValidationFailure(
                                NAME,
                                column.name(),
                                "Cannot set the default of "
                                    + Refusals.column(diff, column.name())
                                    + ", because it has the field \""
                                    + field
                                    + "\" in another place than the record, and a default is stored by position. Give its fields in the record's order."))
                    .stream())
        .toList();
  }

  private static boolean isMisplaced(TableDiff diff, SetColumnDefault change) {
    Column declared = diff.desired().column(change.column()).orElse(null);
    return declared != null
        && !NO_VALUES.matcher(declared.defaultValue()).matches()
        // A converted column is made anew, in the record's order.
        && diff.differences(ConvertColumn.class).stream()
            .noneMatch(convert -> convert.column().equals(declared.name()))
        && diff.observed()
            .flatMap(
                live -> live.column(declared.name()).or(() -> live.column(declared.renamedFrom())))
            .filter(live -> !keepsOrder(live.inside(), declared.inside()))
            .isPresent();
  }

  private static boolean keepsOrder(List<Column> live, List<Column> declared) {
    int last = 0;
    for (Column field : declared) {
      int at =
          place(live, field.name()).or(() -> place(live, field.renamedFrom())).orElse(live.size());
      if (at < last || (at < live.size() && !keepsOrder(live.get(at).inside(), field.inside()))) {
        return false;
      }
      last = at;
    }
    return true;
  }

  private static Optional<Integer> place(List<Column> fields, String name) {
    return IntStream.range(0, fields.size())
        .filter(i -> fields.get(i).name().equalsIgnoreCase(name))
        .boxed()
        .findFirst();
  }
}
