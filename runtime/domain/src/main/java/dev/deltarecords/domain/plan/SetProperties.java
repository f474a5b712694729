package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Aspect;
import java.util.Map;

/** Sets table properties, in one statement. */
public record SetProperties(Phase phase, Map<String, String> properties) implements Action {
  /** Copies what it is given. */
  public SetProperties {
    properties = Names.sorted(properties);
  }

  @Override
  public Aspect aspect() {
    return Aspect.PROPERTIES;
  }

  @Override
  public String subject() {
    return String.join(", ", properties.keySet());
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setProperties(this);
  }
}
