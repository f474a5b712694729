package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.result.ColumnUse;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** The base columns that the plan needs, by what it needs them for, and the fields within them. */
public final class Uses {
  private final Map<ColumnUse.Kind, BitSet> columns = new EnumMap<>(ColumnUse.Kind.class);
  private final PartsRead parts = new PartsRead();

  /** Records a value that is needed with everything in it. */
  public void add(Value value, ColumnUse.Kind kind) {
    pass(value, kind);
    parts.addWhole(value.flow());
  }

  public void add(Relation relation, ColumnUse.Kind kind) {
    for (Column column : relation.columns()) {
      add(column.value(), kind);
    }
  }

  /** Records a value that is only handed on, so that later steps decide which fields are read. */
  public void pass(Value value, ColumnUse.Kind kind) {
    BitSet used = of(kind);
    for (int source : value.flow().sources) {
      used.set(source);
    }
    parts.addSettled(value.flow());
  }

  public void pass(Relation relation, ColumnUse.Kind kind) {
    for (Column column : relation.columns()) {
      pass(column.value(), kind);
    }
  }

  public BitSet of(ColumnUse.Kind kind) {
    return columns.computeIfAbsent(kind, unused -> new BitSet());
  }

  public PartsRead parts() {
    return parts;
  }
}
