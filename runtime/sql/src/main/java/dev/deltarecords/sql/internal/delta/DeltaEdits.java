package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The edits that a Delta log's metadata can take, in Delta's own terms. A backend that writes the
 * log itself implements these and knows nothing of actions.
 */
public interface DeltaEdits {
  /**
   * Makes the edits for some actions, the first of which creates the table if there is no start.
   */
  default void apply(TableName name, Optional<ObservedTable> start, List<Action> actions) {
    ActionTranslation.translate(name, start, actions, this);
  }

  /**
   * Sets and removes entries of the configuration. It comes first, since it may turn mapping on.
   */
  void configure(Map<String, String> set, Set<String> removed);

  /** Adds a feature to the protocol. */
  void enableFeature(String feature);

  /** Sets the description; empty for none. */
  void describe(String description);

  /** Appends a nullable field. No field inside its type has metadata yet, and all are nullable. */
  void addField(ColumnPath path, DataType type);

  /** Moves a column to right after another. */
  void moveColumn(String column, String after);

  /** Renames a field, which keeps its values. */
  void renameField(ColumnPath path, String name);

  /** Drops a field. */
  void dropField(ColumnPath path);

  /** Widens the type of a field, an array's elements, or a map's keys or values. */
  void widen(ColumnPath path, DataType type);

  /** Says whether a field may hold nulls. */
  void setNullable(ColumnPath path, boolean nullable);

  /** Sets and removes entries of a field's metadata. Values are strings, longs and booleans. */
  void annotate(ColumnPath path, Map<String, Object> set, Set<String> removed);

  /** Sets the partition columns. */
  void partitionBy(List<String> columns);

  /** Sets the clustering keys. */
  void clusterBy(List<ColumnPath> keys);
}
