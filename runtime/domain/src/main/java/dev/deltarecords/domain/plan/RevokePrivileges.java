package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Grant;
import java.util.List;

/** Revokes some of a principal's direct privileges. */
public record RevokePrivileges(Grant grant) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.REVOKE;
  }

  @Override
  public String subject() {
    return grant.principal();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.remove(ChangeRecord.GRANTS, subject(), String.join(", ", grant.privileges()))
            .at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.revokePrivileges(this);
  }
}
