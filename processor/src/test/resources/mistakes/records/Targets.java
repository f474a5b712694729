package records;

import dev.deltarecords.annotations.*;

class Targets {
  @DeltaTable
  static class NotRecord {
    @Column int id;
  }

  @DeltaTable
  record Generic<T>(T value) {}

  @DeltaTable
  private record Hidden(int id) {}

  @DeltaTable
  record Empty() {}

  @Check(name = "positive", expression = "id > 0")
  record Forgotten(int id) {
    @Column(name = "x")
    static int counter;
  }

  static class Bean {
    @PrimaryKey int id;
  }

  @DeltaTable(
      catalog = "a.b",
      schema = "has space",
      name = "x/y",
      location = "relative/folder")
  record BadNames(int id) {}

  @DeltaTable(name = "twice")
  record First(int id) {}

  @DeltaTable(
      name = "TWICE")
  record Second(int id) {}
}
