package dev.deltarecords.impact.internal;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.Jobs;
import java.util.List;
import java.util.function.UnaryOperator;

/** The rule that {@link Jobs#rule} returns, with what only the commands ask of the jobs. */
public interface JobsRule extends Rule {
  /** Returns {@code jobs.rule(allowed)}, or the strict one. */
  static JobsRule of(Jobs jobs, List<String> allowed, boolean strict) {
    String[] names = allowed.toArray(String[]::new);
    return (JobsRule) (strict ? jobs.strictRule(names) : jobs.rule(names));
  }

  /**
   * Returns this rule with another option in its message. The column's name follows it directly.
   */
  Rule allowedWith(String option);

  /** Returns the warning that no job mentions any of these tables, if that is so. */
  List<String> nothingChecked(Tables declared, UnaryOperator<TableName> mapping);

  /** Returns what {@link Usage#of} does. */
  Usage usage(List<DesiredTable> declared);
}
