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

  @DeltaTable
  record ChildOfBroken(
      @ForeignKey(Broken.class) long id) {}

  @DeltaTable
  record Child(
      @ForeignKey(String.class) long a,
      @ForeignKey(Keyless.class) long b,
      @ForeignKey(Elsewhere.class) long c,
      @ForeignKey(Parent.class) int d,
      @ForeignKey(Pair.class) long e,
      @ForeignKey(value = Parent.class, name = "a b") long f,
      @ForeignKey(value = Parent.class, columns = "f") long g) {}

  @DeltaTable
  @ForeignKey(value = Parent.class, columns = "a")
  @ForeignKey(value = Parent.class, columns = "A")
  @ForeignKey(
      value = Pair.class,
      columns = {"a", "b"},
      referencedColumns = {"left", "rihgt"})
  @ForeignKey(Parent.class)
  record Composite(long a, long b) {}

  @DeltaTable
  @PrimaryKey(
      columns = {
        "customerId",
        "custmer_id",
        "customer_id"
      })
  record Listed(long customerId) {}

  @DeltaTable
  @PrimaryKey(columns = "a")
  record TwoWays(@PrimaryKey long a) {}

  @DeltaTable
  record TwoNames(
      @PrimaryKey(name = "one") long a,
      @PrimaryKey(name = "other") long b) {}

  @DeltaTable
  record SameName(
      @PrimaryKey(name = "same") long a,
      @ForeignKey(value = Parent.class, name = "SAME") long b) {}

  @DeltaTable
  record Thief(
      @PrimaryKey(name = "SHARED_NAME") long id) {}

  @DeltaTable
  @Check(name = "fine", expression = "qty > 0")
  @Check(name = "not fine", expression = "qty > 0")
  @Check(
      name = "open",
      expression = "(qty > 0")
  record Checked(int qty) {}
}
