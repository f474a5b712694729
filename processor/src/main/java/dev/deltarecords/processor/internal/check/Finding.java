package dev.deltarecords.processor.internal.check;

import dev.deltarecords.processor.internal.source.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * An error or a warning.
 *
 * @param trail where the cause is, then what leads there from the table. The message goes to the
 *     first place that has source, since the cause may be in a jar
 */
public record Finding(String code, boolean isError, String message, List<Position> trail) {
  public Position at() {
    return trail.get(0);
  }

  /** Whether a later round could make this go away, by generating what is missing. */
  public boolean mayResolve() {
    return code.equals(Code.UNRESOLVED.label());
  }

  public String render() {
    return "[" + code + "] " + message;
  }

  /** Returns a trail that starts one step further in. */
  static List<Position> trail(Position first, List<Position> rest) {
    List<Position> trail = new ArrayList<>(rest.size() + 1);
    trail.add(first);
    trail.addAll(rest);
    return trail;
  }
}
