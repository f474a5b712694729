package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.result.ColumnUse;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** The base columns that the plan needs, by what it needs them for. */
final class Uses {
  private final Map<ColumnUse.Kind, BitSet> columns = new EnumMap<>(ColumnUse.Kind.class);

  void add(Value value, ColumnUse.Kind kind) {
    BitSet used = of(kind);
    for (int source : value.flow().sources) {
      used.set(source);
    }
  }

  void add(Relation relation, ColumnUse.Kind kind) {
    for (Column column : relation.columns()) {
      add(column.value(), kind);
    }
  }

  BitSet of(ColumnUse.Kind kind) {
    return columns.computeIfAbsent(kind, unused -> new BitSet());
  }
}
