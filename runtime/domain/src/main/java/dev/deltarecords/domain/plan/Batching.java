package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the changes of one phase into actions, as few as Delta's SQL allows. */
record Batching(TableDiff diff) {
  /**
   * An action and the changes that are complete once it has run.
   *
   * @param phase when it runs, which is the action's own unless {@link ExposureOrder} has moved it
   */
  record Step(Action action, List<? extends Change> changes, Phase phase) {
    Step(Action action, List<? extends Change> changes) {
      this(action, changes, action.phase());
    }

    Step in(Phase later) {
      return new Step(action, changes, later);
    }
  }

  /** The changes all belong to {@code phase}, and are sorted. */
  List<Step> steps(Phase phase, List<Change> changes) {
    return switch (phase) {
      case FILL_COLUMNS ->
          List.of(
              new Step(
                  new MigrationSteps(diff, diff.migration())
                      .fill(phase, diff.differences(FillColumn.class)),
                  changes));
      case RENAME_COLUMN ->
          changes.stream()
              .map(change -> new Step(rename((RenameColumn) change), List.of(change)))
              .toList();
      case STORE_FORMER_NAME, SET_PROPERTY, SET_STATS_COLUMNS ->
          one(
              changes,
              SetProperty.class,
              all ->
                  new SetProperties(
                      phase, withBothRetentions(byKey(all, SetProperty::key, SetProperty::value))));
      case UNSET_PROPERTY ->
          one(
              changes,
              UnsetProperty.class,
              all -> new UnsetProperties(phase, all.stream().map(UnsetProperty::key).toList()));
      case SET_TABLE_TAG ->
          one(
              changes,
              SetTableTag.class,
              all -> new SetTableTags(byKey(all, SetTableTag::key, SetTableTag::value)));
      case UNSET_TABLE_TAG ->
          one(
              changes,
              UnsetTableTag.class,
              all -> new UnsetTableTags(all.stream().map(UnsetTableTag::key).toList()));
      // The diff has them in declared order, which is the order to append them in.
      case ADD_COLUMN ->
          List.of(new Step(new AddColumns(diff.differences(AddColumn.class)), changes));
      case DROP_COLUMN -> drops(changes);
      case SET_COLUMN_TAG ->
          grouped(
              changes,
              SetColumnTag.class,
              SetColumnTag::column,
              all ->
                  new SetColumnTags(
                      all.get(0).column(), byKey(all, SetColumnTag::key, SetColumnTag::value)));
      case UNSET_COLUMN_TAG ->
          grouped(
              changes,
              UnsetColumnTag.class,
              UnsetColumnTag::column,
              all ->
                  new UnsetColumnTags(
                      tagged(all.get(0).column()), all.stream().map(UnsetColumnTag::key).toList()));
      case SET_COLUMN_COMMENT -> comments(changes);
      case ADD_CHECK ->
          changes.stream().flatMap(change -> check((AddCheck) change).stream()).toList();
      default ->
          changes.stream().map(change -> new Step((Action) change, List.of(change))).toList();
    };
  }

  /**
   * Delta compares the two retentions within one statement, and takes its default for one that the
   * statement lacks.
   */
  private Map<String, String> withBothRetentions(Map<String, String> set) {
    Map<String, String> both = new HashMap<>(set);
    if (DeltaProperty.outlivesLog(set)) {
      Stream.of(TableProperties.LOG_RETENTION, TableProperties.DELETED_FILE_RETENTION)
          .filter(diff.desired().properties()::containsKey)
          .forEach(key -> both.put(key, diff.desired().properties().get(key)));
    }
    return both;
  }

  /** Delta will not drop a column in the same statement as a generated column that uses it. */
  private List<Step> drops(List<Change> changes) {
    List<DropColumn> drops = diff.differences(DropColumn.class);
    Set<Change> first =
        drops.stream().filter(drop -> usesAny(drop.column(), drops)).collect(toSet());
    Predicate<Change> waits = change -> !first.contains(change);
    return grouped(
        changes.stream().sorted(Comparator.comparing(waits::test)).toList(),
        Change.class,
        waits::test,
        all -> new DropColumns(all.stream().map(this::dropped).toList()));
  }

  private ColumnPath dropped(Change change) {
    return diff.migration()
        .duringFills(
            change instanceof DropColumn drop
                ? drop.observedPath()
                : ColumnPath.of(((ConvertColumn) change).observedName()));
  }

  /** A column that is converted too goes aside at once, and its successor gets the new name. */
  private RenameColumn rename(RenameColumn change) {
    return new RenameColumn(
        change.from(),
        diff.migration().moves.getOrDefault(change.observedPath(), change.to()),
        change.observedPath());
  }

  /** A column that loses its tags because it is dropped may have been set aside by then. */
  private String tagged(String column) {
    return diff.desired().column(column).isPresent()
        ? column
        : diff.migration().moves.getOrDefault(ColumnPath.of(column), column);
  }

  private boolean usesAny(Column column, List<DropColumn> drops) {
    return !column.generatedAs().isEmpty()
        && drops.stream()
            .map(DropColumn::observedPath)
            .anyMatch(Expression.parse(column.generatedAs(), diff.observed().orElseThrow())::uses);
  }

  /** One statement cannot alter both a column and a field inside it. */
  private List<Step> comments(List<Change> changes) {
    // ALTER STREAMING TABLE is documented for one column at a time.
    if (diff.observed().orElseThrow().kind() == TableKind.STREAMING_TABLE) {
      return grouped(
          changes, SetColumnComment.class, SetColumnComment::path, SetColumnComments::new);
    }
    Set<List<String>> paths =
        changes.stream().map(change -> ((SetColumnComment) change).path().parts()).collect(toSet());
    return grouped(
        changes,
        SetColumnComment.class,
        comment ->
            IntStream.range(1, comment.path().parts().size())
                .filter(length -> paths.contains(comment.path().parts().subList(0, length)))
                .count(),
        SetColumnComments::new);
  }

  /**
   * SQL cannot change a CHECK, so the new expression first goes in under a spare name. If existing
   * rows fail it, the old one stays; otherwise one of the two guards the table throughout.
   */
  private List<Step> check(AddCheck check) {
    if (check.previous().isEmpty()) {
      return List.of(new Step(check, List.of(check)));
    }
    String spare = check.name() + "__next";
    while (diff.desired().checks().containsKey(spare)
        || diff.observed().orElseThrow().checks().containsKey(spare)) {
      spare += "_";
    }
    return List.of(
        new Step(new AddCheck(spare, check.expression(), "", check.risk()), List.of()),
        new Step(new DropCheck(Phase.ADD_CHECK, check.name()), List.of()),
        new Step(check, List.of(check)),
        new Step(new DropCheck(Phase.ADD_CHECK, spare), List.of()));
  }

  private static <C extends Change> List<Step> one(
      List<Change> changes, Class<C> kind, Function<List<C>, Action> batch) {
    return grouped(changes, kind, Change::phase, batch);
  }

  private static <C extends Change> List<Step> grouped(
      List<Change> changes,
      Class<C> kind,
      Function<? super C, Object> group,
      Function<List<C>, Action> batch) {
    Map<Object, List<C>> groups = new LinkedHashMap<>();
    changes.stream()
        .map(kind::cast)
        .forEach(
            change ->
                groups.computeIfAbsent(group.apply(change), key -> new ArrayList<>()).add(change));
    return groups.values().stream()
        .map(members -> new Step(batch.apply(members), members))
        .toList();
  }

  private static <C> Map<String, String> byKey(
      List<C> changes, Function<C, String> key, Function<C, String> value) {
    return changes.stream().collect(toMap(key, value));
  }
}
