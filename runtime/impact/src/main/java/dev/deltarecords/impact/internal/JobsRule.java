package dev.deltarecords.impact.internal;

import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.Jobs;
import java.util.List;

/** The rule that {@link Jobs#rule} returns, whose message names the option that allows a change. */
public interface JobsRule extends Rule {
  /** Returns {@code jobs.rule(allowed)}. */
  static JobsRule of(Jobs jobs, List<String> allowed) {
    return (JobsRule) jobs.rule(allowed.toArray(String[]::new));
  }

  /**
   * Returns this rule with another option in its message. The column's name follows it directly.
   */
  Rule allowedWith(String option);
}
