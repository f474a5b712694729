package records;

import dev.deltarecords.annotations.*;

class Targets {
  @DeltaTable
  static class NotRecord {
  //! error: [NotARecord] Only a record can be a table, but NotRecord is declared with "class". Make it a record.
    @Column int id;
  }

  @DeltaTable
  record Generic<T>(T value) {}
  //! error: [GenericTable] A table record cannot be generic, but Generic has type parameters. Remove them.

  @DeltaTable
  private record Hidden(int id) {}
  //! error: [PrivateTable] A table record cannot be private or inside a private class, but Hidden is. Remove "private".

  @DeltaTable
  record Empty() {}
  //! error: [NoColumns] A table needs at least one column, but this one has none. Add a component.

  @Check(name = "positive", expression = "id > 0")
  //! error: [MisplacedAnnotation] @Check belongs on a @DeltaTable record, and has no effect here. Move or remove it.
  record Forgotten(int id) {
    @Column(name = "x")
    //! error: [MisplacedAnnotation] @Column belongs on a record component, and has no effect here. Move or remove it.
    static int counter;

    @Column(name = "y")
    //! error: [MisplacedAnnotation] @Column belongs on a record component, and has no effect here. Move or remove it.
    public int id() {
      return id;
    }

    @ForeignKey(First.class)
    //! error: [MisplacedAnnotation] @ForeignKey belongs on a record component, and has no effect here. Move or remove it.
    int other() {
      return 0;
    }
  }

  static class Bean {
    @PrimaryKey int id;
    //! error: [MisplacedAnnotation] @PrimaryKey belongs on a record component, and has no effect here. Move or remove it.
  }

  @DeltaTable(
      catalog = "a.b",
      //! error: [InvalidTableName] The catalog name "a.b" holds a dot, a space, a slash, a control character or "${", which catalogs refuse. Choose another name.
      schema = "has space",
      //! error: [InvalidTableName] The schema name "has space" holds a dot, a space, a slash, a control character or "${", which catalogs refuse. Choose another name.
      name = "x/y",
      //! error: [InvalidTableName] The table name "x/y" holds a dot, a space, a slash, a control character or "${", which catalogs refuse. Choose another name.
      location = "relative/folder")
      //! error: [InvalidLocation] A location must be a URL or an absolute path, but it is "relative/folder". Write it in full, such as "s3://bucket/orders".
  record BadNames(int id) {}

  @DeltaTable(name = "twice")
  record First(int id) {}

  @DeltaTable(
      name = "TWICE")
      //! error: [DuplicateTable] A table has one declaration, but dev.records.twice is declared by both records.Targets.First and records.Targets.Second. Remove one, or give it another name.
  record Second(int id) {}
}
