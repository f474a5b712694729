package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.column;
import static dev.deltarecords.engine.internal.rule.Refusals.live;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.FillColumn.Purpose;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Refuses a fill or a conversion that might read other values than its author meant. It reads
 * columns as they are before the sync, and a table that has skipped releases makes several
 * releases' changes in one sync.
 */
final class FillSourceRules {
  private static final List<DataType> WHOLE_NUMBERS =
      List.of(ScalarType.TINYINT, ScalarType.SMALLINT, ScalarType.INT, ScalarType.BIGINT);

  private FillSourceRules() {}

  static List<ValidationFailure> check(TableDiff diff) {
    List<ValidationFailure> failures = new ArrayList<>();
    for (FillColumn fill : diff.differences(FillColumn.class)) {
      String cannot = "Cannot " + verb(fill) + " " + column(diff, fill.column());
      for (ColumnPath missing : fill.missingSources()) {
        failures.add(
            new ValidationFailure(
                "FillSourceMissing",
                fill.column(),
                cannot
                    + ", because its expression reads \""
                    + missing
                    + "\", which the table does not have. If an earlier release adds that, sync that release first. If it is gone, change the expression."));
      }
      for (ColumnPath source : fill.sources()) {
        change(diff, fill, source)
            .ifPresent(
                what ->
                    failures.add(
                        new ValidationFailure(
                            "FillSourceChanges",
                            fill.column(),
                            cannot
                                + " from \""
                                + source
                                + "\", because this sync also "
                                + what
                                + ". Make the two changes in separate releases, and sync each.")));
      }
      rival(diff, fill)
          .ifPresent(
              what ->
                  failures.add(
                      new ValidationFailure(
                          "MigrationOrderUnknown",
                          fill.column(),
                          cannot
                              + ", because "
                              + what
                              + " in this sync too, and the table may have skipped a release that put one before the other. Sync the releases in turn, or make the two changes in separate ones. They can share a sync only if the record's revision is one above the table's, which is "
                              + live(diff).revision()
                              + ".")));
    }
    return failures;
  }

  static String verb(FillColumn fill) {
    return fill.purpose() == Purpose.CONVERSION ? "convert" : "fill";
  }

  /** Returns the live column whose values a fill replaces or completes. */
  static Optional<Column> liveColumnOf(TableDiff diff, FillColumn fill) {
    Stream<String> earlierNames =
        Stream.concat(
            diff.differences(ConvertColumn.class).stream()
                .filter(change -> change.column().equals(fill.column()))
                .map(ConvertColumn::observedName),
            diff.differences(RenameColumn.class).stream()
                .filter(rename -> !rename.from().isNested() && rename.to().equals(fill.column()))
                .map(RenameColumn::subject));
    return live(diff).column(earlierNames.findFirst().orElse(fill.column()));
  }

  /** Returns what the sync does to a source that keeps a fill from reading it as it was. */
  private static Optional<String> change(TableDiff diff, FillColumn fill, ColumnPath source) {
    ColumnPath renamed = source;
    for (RenameColumn rename : diff.differences(RenameColumn.class)) {
      renamed = renamed.afterRename(rename.from(), rename.to());
    }
    for (Difference other : diff.differences()) {
      if ((other instanceof AddColumn add && isInside(add.path(), renamed))
          || (other instanceof RenameColumn rename && isInside(rename.observedPath(), source))
          || (other instanceof DropColumn drop && isInside(drop.observedPath(), source))) {
        return Optional.of("changes the fields inside that");
      } else if (other instanceof AlterColumnType retype
          && retype.observedPath().startsWith(source)
          && !WHOLE_NUMBERS.contains(retype.to())
          && !(retype.to() instanceof CharType)) {
        return Optional.of("changes its type");
      } else if (other instanceof DropColumn drop
          && source.startsWith(drop.observedPath())
          && drop.column().isComputed()) {
        return Optional.of("drops that, and Delta would go on computing it for new rows meanwhile");
      } else if (other instanceof FillColumn nulls
          && nulls.purpose() == Purpose.NULLS
          && !nulls.column().equals(fill.column())
          && reads(diff, fill, nulls)
          && diff.desired().column(fill.column()).orElseThrow().nullable()) {
        // A second run would take the nulls that the fill rightly left for unfinished work.
        return Optional.of("fills the nulls of \"" + nulls.column() + "\"");
      }
    }
    return Optional.empty();
  }

  private static boolean isInside(ColumnPath path, ColumnPath outer) {
    return path.startsWith(outer) && path.parts().size() > outer.parts().size();
  }

  private static boolean reads(TableDiff diff, FillColumn reader, FillColumn other) {
    return liveColumnOf(diff, other)
        .filter(
            column ->
                reader.sources().stream().anyMatch(source -> source.column().equals(column.name())))
        .isPresent();
  }

  /**
   * Returns another change whose order against this one decides the values, if that order cannot be
   * told.
   */
  private static Optional<String> rival(TableDiff diff, FillColumn fill) {
    Column declared = diff.desired().column(fill.column()).orElseThrow();
    if (fill.purpose() == Purpose.NEW_COLUMN
        && !declared.convertedFrom().isEmpty()
        && !isOneRelease(diff, fill, fill)) {
      return Optional.of("the record would convert it");
    }
    return diff.differences(FillColumn.class).stream()
        .filter(
            other ->
                other.column().equals(fill.column())
                    ? other.purpose() == Purpose.CONVERSION && fill.purpose() == Purpose.NULLS
                    : reads(diff, fill, other))
        .filter(other -> !isOneRelease(diff, fill, other))
        .findFirst()
        .map(
            other ->
                (other.column().equals(fill.column())
                        ? "it"
                        : "\"" + other.column() + "\", which it reads,")
                    + " is "
                    + verb(other)
                    + "ed");
  }

  /** A sync stores its revision as it begins, so one that resumes finds its own. */
  private static boolean isOneRelease(TableDiff diff, FillColumn fill, FillColumn other) {
    int revision = diff.desired().revision();
    return revision > 0
        && fill.begun() == other.begun()
        && revision - live(diff).revision() == (fill.begun() ? 0 : 1);
  }
}
