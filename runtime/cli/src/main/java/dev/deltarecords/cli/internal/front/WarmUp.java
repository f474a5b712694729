package dev.deltarecords.cli.internal.front;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.TablesProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/**
 * Runs the everyday commands in a scratch folder, so that the launcher can archive their classes.
 */
public final class WarmUp implements TablesProvider {
  private static final TableName OLD = TableName.of("c", "s", "old");

  /** Called by {@link ServiceLoader}. */
  public WarmUp() {}

  /** Takes the scratch folder, and fails if a command does. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    // It cannot be run from here, since it exits.
    Class.forName("dev.deltarecords.cli.DeltaRecords");
    Path folder = Path.of(arguments[0]);
    String warehouse = "local:" + folder.resolve("warehouse");
    String snapshot = folder.resolve("snapshot.json").toString();
    String classes = register(WarmUp.class, folder);
    run("apply", "-cp", register(Earlier.class, folder), "--target", warehouse, "--yes");
    run("apply", "-cp", classes, "--target", warehouse, "--yes");
    run("verify", "-cp", classes, "--target", warehouse, "--format", "json");
    run("snapshot", "--target", warehouse, "--out", snapshot, "c.s");
    run("plan", "-cp", classes, "--target", "snapshot:" + snapshot, "--format", "markdown");
    run("plan", "-cp", classes, "--target", warehouse);
  }

  /** Returns a class path that has just one provider. */
  private static String register(Class<? extends TablesProvider> provider, Path folder)
      throws IOException {
    Path classes = folder.resolve(provider.getSimpleName());
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(TablesProvider.class.getName()), provider.getName());
    return classes.toString();
  }

  private static void run(String... arguments) {
    if (Main.run(List.of(arguments)) != 0) {
      throw new IllegalStateException("The warm-up of " + arguments[0] + " failed.");
    }
  }

  @Override
  public String packageName() {
    return WarmUp.class.getPackageName();
  }

  @Override
  public Tables tables() {
    TableName parent = TableName.of("c", "s", "parent");
    return Tables.of(
        table(OLD).comment("Changed.").column(Column.of("note", ScalarType.STRING)).build(),
        table(parent).clusteredBy("id").check("positive", "amount > 0").build(),
        table(TableName.of("c", "s", "child"))
            .foreignKey(ForeignKey.of("id", parent, "id"))
            .build());
  }

  private static DesiredTable.Builder table(TableName name) {
    return DesiredTable.builder(name)
        .comment("A table.")
        .column(Column.of("id", ScalarType.BIGINT).notNull().withTag("key", "value"))
        .column(Column.of("amount", new DecimalType(12, 2)).withComment("A column."))
        .column(
            Column.of("days", new ArrayType(StructType.of(StructField.of("day", ScalarType.DATE)))))
        .primaryKey(PrimaryKey.of("id"))
        .property(TableProperties.COLUMN_MAPPING_MODE, "name");
  }

  /** The release before, so that a table is changed too. */
  public static final class Earlier implements TablesProvider {
    /** Called by {@link ServiceLoader}. */
    public Earlier() {}

    @Override
    public String packageName() {
      return WarmUp.class.getPackageName();
    }

    @Override
    public Tables tables() {
      return Tables.of(table(OLD).build());
    }
  }
}
