package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.Set;

/**
 * Tables whose foreign keys form a cycle, so that none can be finished before the others.
 *
 * <ul>
 *   <li>The keys inside the cycle come last in each plan, and wait until every member has run its
 *       other statements.
 *   <li>A member's failure blocks only the keys that point at it. A failure outside the cycle
 *       blocks the whole of each table that references it.
 *   <li>An atomic backend promises one commit per table, so there the keys do not wait for as long
 *       as nothing has failed.
 * </ul>
 */
public final class KeyCycle implements Unit {
  private final List<TableName> members;
  private final Set<TableName> inside;
  private final List<Unit> prerequisites;

  KeyCycle(List<TableName> members, List<Unit> prerequisites) {
    this.members = members;
    this.inside = Set.copyOf(members);
    this.prerequisites = prerequisites;
  }

  /** Whether an action waits for the other tables of its cycle. */
  public static boolean waits(Action action) {
    return action instanceof SetForeignKey key && key.inCycle();
  }

  @Override
  public List<Unit> prerequisites() {
    return prerequisites;
  }

  /** One blocked member leads to the next, so this repeats until no more are blocked. */
  @Override
  public void preview(Progress progress) {
    boolean spreading = true;
    while (spreading) {
      spreading = false;
      for (TableName name : members) {
        TableState before = progress.of(name);
        TableState after = before.blockedAt(keysToBlock(before, progress));
        progress.put(after);
        spreading |= after.hasFailed() && !before.hasFailed();
      }
    }
  }

  @Override
  public void write(Progress progress, TableWriter writer) {
    boolean whole =
        writer.isAtomic()
            && members.stream()
                .map(progress::of)
                .noneMatch(table -> table.blocksOthers() || isBlockedFromOutside(table, progress));
    for (TableName name : members) {
      TableState table = progress.of(name);
      if (whole) {
        progress.put(writer.write(table, statement -> true));
        whole = !progress.of(name).hasFailed();
      } else if (!isBlockedFromOutside(table, progress)) {
        progress.put(writer.write(table, statement -> !waits(statement.action())));
      }
    }
    preview(progress);
    for (TableName name : members) {
      TableState table = progress.of(name);
      progress.put(writer.write(table, statement -> true));
      if (progress.of(name).hasFailed() && !table.hasFailed()) {
        preview(progress);
      }
    }
    members.forEach(name -> writer.finished(progress.of(name)));
  }

  private boolean isBlockedFromOutside(TableState table, Progress progress) {
    return progress.blockedKeys(table).stream().anyMatch(key -> !inside.contains(key.references()));
  }

  /**
   * A member's other statements run whatever happens in the cycle, so a key that is made stays
   * made.
   */
  private List<ForeignKey> keysToBlock(TableState table, Progress progress) {
    return progress.blockedKeys(table).stream()
        .filter(
            key ->
                !inside.contains(key.references())
                    || table.attempt().statements().isEmpty()
                    || isUnmade(key, table))
        .toList();
  }

  private static boolean isUnmade(ForeignKey key, TableState table) {
    return table.pending().stream()
        .anyMatch(
            statement -> statement.action() instanceof SetForeignKey set && set.key().equals(key));
  }
}
