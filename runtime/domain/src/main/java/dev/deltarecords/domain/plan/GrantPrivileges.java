package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Grant;
import java.util.List;

/** Grants a principal some privileges, beside those that it has. */
public record GrantPrivileges(Grant grant) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.GRANT;
  }

  @Override
  public String subject() {
    return grant.principal();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.add(ChangeRecord.GRANTS, subject(), String.join(", ", grant.privileges())));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.grantPrivileges(this);
  }
}
