package dev.deltarecords.lineage.internal.analysis.value;

import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The output columns of a plan node. An id means something only within one relation. */
public final class Relation {
  public static final Relation EMPTY = new Relation(List.of());

  /** A join is asked for a few columns only, which is not worth an index. */
  private static final int SCANS_BEFORE_INDEXING = 8;

  private final List<Column> columns;
  private @Nullable Map<ExprId, Column> index;
  private int scans;

  public Relation(List<Column> columns) {
    this.columns = columns;
  }

  /** Returns the columns that attributes declare, with a value for each. */
  public static Relation of(List<Node> attributes, Function<Node, Value> value) {
    List<Column> columns = new ArrayList<>(attributes.size());
    for (Node attribute : attributes) {
      columns.add(Column.of(attribute, value.apply(attribute)));
    }
    return new Relation(columns);
  }

  public List<Column> columns() {
    return columns;
  }

  public int size() {
    return columns.size();
  }

  public Column column(int position) {
    return columns.get(position);
  }

  public List<Value> values() {
    return columns.stream().map(Column::value).toList();
  }

  public Relation followedBy(Relation other) {
    List<Column> both = new ArrayList<>(size() + other.size());
    both.addAll(columns);
    both.addAll(other.columns);
    return new Relation(both);
  }

  public @Nullable Column find(ExprId id) {
    if (index == null && !columns.isEmpty() && ++scans > SCANS_BEFORE_INDEXING) {
      index = new HashMap<>(2 * size());
      for (Column column : columns) {
        index.putIfAbsent(column.id(), column);
      }
    }
    if (index != null) {
      return index.get(id);
    }
    for (Column column : columns) {
      if (column.id().equals(id)) {
        return column;
      }
    }
    return null;
  }

  /** Returns the columns by {@link #key}, for statements that match them by name. */
  public Map<String, Column> byName() {
    Map<String, Column> named = new LinkedHashMap<>();
    columns.forEach(column -> named.putIfAbsent(key(column.name()), column));
    return named;
  }

  /** Returns a name in the form in which Spark compares it. */
  public static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
