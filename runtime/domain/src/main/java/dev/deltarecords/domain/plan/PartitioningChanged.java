package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/** The partition columns differ. */
public record PartitioningChanged(List<String> observed, List<String> declared) implements Drift {
  /** Copies what it is given. */
  public PartitioningChanged {
    observed = List.copyOf(observed);
    declared = List.copyOf(declared);
  }

  @Override
  public Aspect aspect() {
    return Aspect.PARTITIONING;
  }

  @Override
  public String subject() {
    return "partitioning";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change(
            "partitioning",
            subject(),
            ChangeRecord.list(observed) + " → " + ChangeRecord.list(declared)));
  }
}
