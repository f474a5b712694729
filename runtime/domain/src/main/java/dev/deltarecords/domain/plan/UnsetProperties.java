package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/** Removes table properties, in one statement. */
public record UnsetProperties(Phase phase, List<String> keys) implements Action {
  /** Copies what it is given. */
  public UnsetProperties {
    keys = List.copyOf(keys);
  }

  @Override
  public Aspect aspect() {
    return Aspect.PROPERTIES;
  }

  @Override
  public String subject() {
    return String.join(", ", keys);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.unsetProperties(this);
  }
}
