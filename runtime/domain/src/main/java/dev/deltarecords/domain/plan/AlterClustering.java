package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/** Replaces the clustering keys. With no keys, and not automatic, it ends clustering. */
public record AlterClustering(List<ColumnPath> keys, boolean auto, Risk risk)
    implements Change, Action {
  /** Copies what it is given. */
  public AlterClustering {
    keys = List.copyOf(keys);
  }

  static String keys(List<ColumnPath> keys, boolean auto) {
    return auto ? "AUTO" : ChangeRecord.list(keys);
  }

  @Override
  public Phase phase() {
    return Phase.ALTER_CLUSTERING;
  }

  @Override
  public String subject() {
    return "clustering";
  }

  @Override
  public List<ChangeRecord> records() {
    if (keys.isEmpty() && !auto) {
      return List.of(ChangeRecord.remove("clustering", subject()));
    }
    return List.of(
        ChangeRecord.change(
                "clustering",
                subject(),
                keys(keys, auto) + " — run OPTIMIZE FULL to recluster existing data")
            .at(risk));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.alterClustering(this);
  }
}
