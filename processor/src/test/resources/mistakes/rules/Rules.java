package rules;

import dev.deltarecords.annotations.*;

class Rules {
  @DeltaTable
  //! error: [MissingTableComment] This package requires a comment on every table, but Careless has none. Add "comment".
  //! error: [MissingTag] This package requires the tag "owner" on every table, but Careless lacks it. Add @Tag(key = "owner", value = ...) to "tags".
  record Careless(
  //! error: [MissingPrimaryKey] This package requires a primary key on every table, but Careless has none. Add @PrimaryKey.
      int id) {}
      //! error: [MissingColumnComment] This package requires a comment on every column, but "id" has none. Add @Column(comment = ...).

  @DeltaTable(comment = "Keeps the rules.", tags = @Tag(key = "owner", value = "sales"))
  record Careful(@PrimaryKey @Column(comment = "The key.") int id) {}

  @DeltaTable(scope = Scope.REFERENCE)
  record Theirs(int id) {}
}
