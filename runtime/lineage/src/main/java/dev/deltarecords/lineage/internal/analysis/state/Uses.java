package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.result.ColumnUse;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** The base columns that the plan needs, by what it needs them for. */
public final class Uses {
  private final Map<ColumnUse.Kind, BitSet> columns = new EnumMap<>(ColumnUse.Kind.class);

  public void add(Value value, ColumnUse.Kind kind) {
    BitSet used = of(kind);
    for (int source : value.flow().sources) {
      used.set(source);
    }
  }

  public void add(Relation relation, ColumnUse.Kind kind) {
    for (Column column : relation.columns()) {
      add(column.value(), kind);
    }
  }

  public BitSet of(ColumnUse.Kind kind) {
    return columns.computeIfAbsent(kind, unused -> new BitSet());
  }
}
