package dev.deltarecords.testkit;

import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ColumnRenameConflict;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.PartitioningChanged;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnComment;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What could justify refusing a random evolution. It restates the rules on purpose, more loosely
 * and without their code, so that a false refusal shows.
 */
final class Hazards {
  /** Delta clusters only by columns with statistics, which by default are this many. */
  private static final int COLUMNS_WITH_STATISTICS = 32;

  private final TableDiff diff;
  private final Set<String> rules = new TreeSet<>();
  private final Set<Capability> needs = EnumSet.noneOf(Capability.class);

  private Hazards(TableDiff diff) {
    this.diff = diff;
  }

  /** Returns the rules that may refuse a diff, on a backend that has only these capabilities. */
  static Set<String> of(TableDiff diff, Set<Capability> capabilities) {
    Hazards hazards = new Hazards(diff);
    diff.differences().forEach(hazards::columns);
    hazards.tables().forEach(hazards::uses);
    hazards.allow(
        "PartitioningChangeNotSupported", !diff.differences(PartitioningChanged.class).isEmpty());
    hazards.allow("AmbiguousColumnRename", !diff.differences(ColumnRenameConflict.class).isEmpty());
    hazards.allow(
        ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
        !capabilities.containsAll(hazards.needs) || hazards.mayLackStatistics());
    return hazards.rules;
  }

  private void columns(Difference difference) {
    DesiredTable desired = diff.desired();
    if (difference instanceof AddColumn add) {
      allow("NonNullableColumnAdd", !add.column().nullable());
      needs(Capability.NESTED_CHANGES, add.path().isNested());
    } else if (difference instanceof SetColumnNullability change) {
      allow("NullabilityTighteningOnExistingColumn", !change.nullable());
      alters(change.path());
    } else if (difference instanceof AlterColumnType change) {
      boolean widens = change.from().widensTo(change.to());
      allow("NonWideningColumnTypeChange", !widens);
      allow(
          "TypeWideningRequiredForTypeChange",
          widens && !desired.properties().containsKey(TableProperties.TYPE_WIDENING));
      needs(Capability.TYPE_WIDENING, true);
      alters(change.path());
      allow("ColumnUsedByExpression", isInACheck(change.observedPath()));
    } else if (difference instanceof RenameColumn rename) {
      allow("ColumnMappingRequiredForRename", !desired.hasColumnMapping());
      needs(Capability.RENAME_AND_DROP, true);
      alters(rename.from().sibling(rename.to()));
      allow("ColumnUsedByExpression", isInACheck(rename.observedPath()));
    } else if (difference instanceof DropColumn drop) {
      allow("ColumnDropMustBeDeclared", !drop.isListedIn(desired));
      allow("ColumnMappingRequiredForDrop", !desired.hasColumnMapping());
      needs(Capability.RENAME_AND_DROP, true);
      needs(Capability.NESTED_CHANGES, drop.path().isNested());
      allow("ColumnUsedByExpression", isInACheck(drop.path()));
    } else if (difference instanceof SetColumnComment comment) {
      needs(Capability.NESTED_CHANGES, comment.path().isNested());
    } else if (difference instanceof AddCheck) {
      needs(Capability.CHECKS_ON_EXISTING_TABLES, diff.observed().isPresent());
    }
    if (difference instanceof AddColumn add && add.column().isComputed()) {
      rules.add("GeneratedColumnChangeNotSupported");
    }
  }

  /** Takes the path as the declaration has it. */
  private void alters(ColumnPath path) {
    needs(Capability.NESTED_CHANGES, path.isNested());
    allow(
        "GeneratedColumnChangeNotSupported",
        diff.desired().column(path).filter(Column::isComputed).isPresent());
  }

  /** Random names end in a number that never repeats, and a CHECK quotes its column. */
  private boolean isInACheck(ColumnPath path) {
    return tables()
        .flatMap(table -> table.checks().values().stream())
        .anyMatch(check -> check.contains(path.column()));
  }

  private void uses(Table table) {
    List<Column> columns = table.columns();
    needs(
        Capability.TAGS,
        !table.tags().isEmpty() || columns.stream().anyMatch(column -> !column.tags().isEmpty()));
    needs(Capability.KEYS, table.primaryKey().isPresent() || !table.foreignKeys().isEmpty());
    needs(Capability.CLUSTERING, !table.clusteredBy().isEmpty());
    needs(
        Capability.VARIANT,
        columns.stream().anyMatch(column -> column.type().contains(ScalarType.VARIANT)));
    needs(Capability.CHECKS, !table.checks().isEmpty());
    needs(
        Capability.COLUMN_DEFAULTS,
        columns.stream().anyMatch(column -> !column.defaultValue().isEmpty()));
    needs(Capability.COMPUTED_COLUMNS, columns.stream().anyMatch(Column::isComputed));
    needs(Capability.RENAME_AND_DROP, table.hasColumnMapping());
    needs(Capability.TYPE_WIDENING, table.properties().containsKey(TableProperties.TYPE_WIDENING));
  }

  /** Clustering is set between adds and drops, when the table may have the columns of both. */
  private boolean mayLackStatistics() {
    return !diff.desired().clusteredBy().isEmpty()
        && tables()
                .flatMap(table -> table.columns().stream())
                .mapToInt(column -> leaves(column.type()))
                .sum()
            > COLUMNS_WITH_STATISTICS;
  }

  private static int leaves(DataType type) {
    return type instanceof StructType struct
        ? struct.fields().stream().mapToInt(field -> leaves(field.type())).sum()
        : 1;
  }

  private Stream<Table> tables() {
    return Stream.concat(Stream.of(diff.desired()), diff.observed().stream());
  }

  private void allow(String rule, boolean when) {
    if (when) {
      rules.add(rule);
    }
  }

  private void needs(Capability capability, boolean when) {
    if (when) {
      needs.add(capability);
    }
  }
}
