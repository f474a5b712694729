package rules;

import dev.deltarecords.annotations.*;

class Rules {
  @DeltaTable
  record Careless(
      int id) {}

  @DeltaTable(comment = "Keeps the rules.", tags = @Tag(key = "owner", value = "sales"))
  record Careful(@PrimaryKey @Column(comment = "The key.") int id) {}

  @DeltaTable(scope = Scope.REFERENCE)
  record Theirs(int id) {}
}
