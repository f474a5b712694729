package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.TableName;
import org.jspecify.annotations.Nullable;

/** What a command does, and to which table, if the dump names one. */
public record Statement(PlanKind kind, Effect effect, @Nullable TableName target) {
  /** What happens to the target. */
  public enum Effect {
    /** Nothing, so a missing name loses nothing. */
    NONE,
    /** It is created, changed or written to. */
    CHANGES,
    /** Its own rows are read and written back. */
    REWRITES
  }
}
