package dev.deltarecords.engine.rule;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;

/**
 * Judges a table's diff. Any failure refuses the whole diff, so nothing of it is applied.
 *
 * <p>A rule added with {@code Engine.withRule} sees the diffs of new tables too, under the names of
 * the environment. The engine calls it from one thread at a time.
 */
@FunctionalInterface
public interface Rule {
  /** Returns one failure for each thing that the rule refuses. */
  List<ValidationFailure> check(TableDiff diff);
}
