package records;

import dev.deltarecords.annotations.*;

class Keys {
  @DeltaTable
  record Parent(@PrimaryKey(name = "shared_name") long id) {}

  @DeltaTable
  record Pair(@PrimaryKey long left, @PrimaryKey long right) {}

  @DeltaTable
  record Keyless(long id) {}

  @DeltaTable(catalog = "prod")
  record Elsewhere(@PrimaryKey long id) {}

  @DeltaTable
  record Broken(
      @PrimaryKey Object id) {}
      //! error: [UnmappedType] Every component needs a column type, but Object has none. Use a supported type, or say how it is stored with @Column(type = ...).

  @DeltaTable
  record ChildOfBroken(
      @ForeignKey(Broken.class) long id) {}
      //! error: [TargetHasErrors] A foreign key needs the name and key of its target, but those of records.Keys.Broken have errors. Correct that record first.

  @DeltaTable
  record Child(
      @ForeignKey(String.class) long a,
      //! error: [TargetNotATable] A foreign key references a @DeltaTable record, but java.lang.String is not one. Annotate it; for another team's table, use Scope.REFERENCE.
      @ForeignKey(Keyless.class) long b,
      //! error: [TargetHasNoKey] A foreign key references a primary key, but dev.records.keyless has none. Give it a @PrimaryKey.
      @ForeignKey(Elsewhere.class) long c,
      //! error: [KeyAcrossCatalogs] A foreign key must stay in its catalog, "dev", but it references prod.records.elsewhere. Move one of the tables or remove the key.
      @ForeignKey(Parent.class) int d,
      //! error: [KeyTypeMismatch] Paired columns must have one type, but "d" is INT and dev.records.parent.id is BIGINT. Give both the same type.
      @ForeignKey(Pair.class) long e,
      //! error: [AmbiguousPairing] Each foreign key column needs one referenced column, but [e] cannot be paired with the key [left, right] of dev.records.pair. List "columns" and "referencedColumns" in matching order.
      @ForeignKey(value = Parent.class, name = "a b") long f,
      //! error: [InvalidKeyName] The key name "a b" holds a dot, a space, a slash, a control character or "${", which catalogs refuse. Choose another, or leave "name" out to have one generated.
      @ForeignKey(value = Parent.class, columns = "f") long g) {}
      //! error: [MisplacedColumns] On a component, @ForeignKey covers that component, but this one lists "columns". Move it to the record, or remove "columns".

  @DeltaTable
  @ForeignKey(value = Parent.class, columns = "a")
  @ForeignKey(value = Parent.class, columns = "A")
  //! error: [DuplicateForeignKey] No two foreign keys may share their columns, but two are on [a]. Remove one of them.
  @ForeignKey(
      value = Pair.class,
      columns = {"a", "b"},
      referencedColumns = {"left", "rihgt"})
      //! error: [NotThePrimaryKey] A foreign key references exactly the primary key of dev.records.pair, [left, right], but this one names [left, rihgt]. Correct "referencedColumns". Did you mean "right"?
  @ForeignKey(Parent.class)
  //! error: [EmptyKey] A foreign key needs at least one column, but this one has none. List them in "columns", or put @ForeignKey on a component.
  record Composite(long a, long b) {}

  @DeltaTable
  @PrimaryKey(
      columns = {
        "customerId",
        "custmer_id",
        //! error: [UnknownColumn] A primary key must name declared columns, but there is no "custmer_id". Declare it or correct the name. Did you mean "customer_id"?
        "customer_id"
        //! error: [RepeatedColumn] A primary key names "customer_id" twice. Remove one of them.
      })
  record Listed(long customerId) {}

  @DeltaTable
  @PrimaryKey(columns = "a")
  //! error: [ConflictingKey] A table has one primary key, but both the record and its components say which columns are in it. Keep one of the two.
  record TwoWays(@PrimaryKey long a) {}

  @DeltaTable
  record TwoNames(
      @PrimaryKey(name = "one") long a,
      @PrimaryKey(name = "other") long b) {}
      //! error: [ConflictingKey] A table has one primary key, but it is named both "one" and "other". Keep one name.

  @DeltaTable
  record SameName(
      @PrimaryKey(name = "same") long a,
      @ForeignKey(value = Parent.class, name = "SAME") long b) {}
      //! error: [DuplicateKeyName] Key names must be distinct, but two keys are named "SAME". Give one another "name".

  @DeltaTable
  record Thief(
      @PrimaryKey(name = "SHARED_NAME") long id) {}
      //! error: [DuplicateKeyName] Key names must be distinct within a schema, but "SHARED_NAME" names a key of both records.Keys.Parent and records.Keys.Thief. Give one another "name".

  @DeltaTable
  @Check(name = "fine", expression = "qty > 0")
  @Check(name = "not ${fine}", expression = "qty > 0")
  //! error: [InvalidCheckName] A CHECK's name takes 1 to 200 characters, with no control character and no "${", but it is "not ${fine}". Choose another name.
  @Check(
      name = "open",
      expression = "(qty > 0")
      //! error: [InvalidExpression] This must be one SQL expression, but "(qty > 0" has a bracket without a partner. Balance the brackets.
  record Checked(int qty) {}
}
