package dev.deltarecords.impact.internal;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.impact.Access;
import dev.deltarecords.impact.Hop;
import dev.deltarecords.impact.Jobs;
import java.util.List;
import java.util.Map;

/**
 * All that jobs do with columns, for the data dictionary. A declared table goes by its declared
 * name, also where a job knows it by a shorter one or by its path.
 *
 * @param jobs by name, who runs each job and from where; empty text if that was not recorded
 * @param warnings why this may be incomplete
 */
public record Usage(
    Map<String, String> jobs, List<Access> accesses, List<Hop> hops, List<String> warnings) {
  /** Follows the jobs through the declared tables, and through those that only jobs know. */
  public static Usage of(Jobs jobs, List<DesiredTable> declared) {
    return JobsRule.of(jobs, List.of(), false).usage(declared);
  }

  /** Returns a hop as the pages' scripts read it. */
  public static List<String> row(Hop hop) {
    return List.of(
        hop.from().table(), hop.from().column(), hop.job(), hop.to().table(), hop.to().column());
  }

  /** Returns an access as the pages' scripts read it. */
  public static List<String> row(Access access) {
    return List.of(
        access.column().table(), access.column().column(), access.job(), access.kind().name());
  }
}
