package dev.deltarecords.checks;

import static dev.deltarecords.engine.report.ValidationFailure.NOT_SUPPORTED_BY_BACKEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.commands.internal.importer.Importer;
import dev.deltarecords.databricks.DatabricksWarehouse;
import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.sql.internal.text.Ddl;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sends tables with every field set through each part that copies or stores a table. The fields are
 * found by reflection, so a new one fails here until the records in {@code resources/every} set it
 * and every part carries it.
 */
class EveryFieldTest {
  private static final List<SchemaName> SCHEMA = List.of(SchemaName.parse("dev.every"));

  /** These say how to get to the table, and are no part of it. */
  private static final List<String> HINTS =
      List.of(
          "renamedFrom", "sharedHint", "backfill", "convertedFrom", "convertedBy", "removedMask");

  private static List<DesiredTable> declared;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path scratch) throws IOException {
    declared = CompiledRecords.in(Path.of("src/test/resources/every"), scratch);
  }

  @Test
  void theProcessorSetsEveryField() throws ReflectiveOperationException {
    Map<String, Set<Object>> values = new TreeMap<>();
    collect(declared, values);
    collect(
        DesiredTable.builder(TableName.parse("a.b.c"))
            .column(Column.of("id", ScalarType.INT))
            .build(),
        values);

    assertThat(values)
        .containsKeys("Fields.comment", "Shape.location", "Policy.dropped", "ForeignKey.rely");
    assertThat(values.keySet())
        .as("fields that never vary")
        .allMatch(field -> values.get(field).size() > 1);
  }

  @Test
  void aBuilderCopiesEveryField() {
    assertThat(declared)
        .allSatisfy(table -> assertThat(table.toBuilder().build()).isEqualTo(table));
    assertThat(inMemory().tables())
        .allSatisfy(table -> assertThat(table.toBuilder().build()).isEqualTo(table));
  }

  @Test
  void theSimulationStoresEveryField() {
    assertHolds(inMemory(), "columns", "keys", "external", "governed");
  }

  @Test
  void aSnapshotKeepsEveryField() {
    CatalogContents contents = inMemory();
    assertThat(Snapshot.fromJson(Snapshot.of(contents).toJson()).engine().inspect(SCHEMA))
        .isEqualTo(contents);
  }

  @Test
  void importDeclaresEveryField() throws IOException {
    for (var source : Importer.run(inMemory(), "imported").sources().entrySet()) {
      Path file = folder.resolve("src").resolve(source.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, source.getValue());
    }
    Engine fresh = new InMemoryCatalog().engine();
    fresh.sync(Tables.of(CompiledRecords.in(folder.resolve("src"), folder)));
    assertHolds(fresh.inspect(SCHEMA), "columns", "keys", "external", "governed");
  }

  @Test
  void aDeltaLogKeepsEveryField() {
    Engine engine = LocalDelta.engine(folder);
    engine.sync(Tables.of(table("columns"), table("keys")));
    assertHolds(engine.inspect(SCHEMA), "columns", "keys");
  }

  @Test
  void aWarehouseKeepsEveryFieldOfAColumn() {
    assumeTrue(StandInWarehouse.canHoldTables(), "Spark does not run on this Java");
    try (StandInWarehouse warehouse = StandInWarehouse.start(folder);
        Engine engine = DatabricksWarehouse.engine(warehouse.jdbcUrl())) {
      warehouse.sql("CREATE SCHEMA dev.every");
      engine.sync(Tables.of(table("columns")));
      assertThat(engine.inspect(SCHEMA).tables().get(0).columns())
          .usingRecursiveComparison()
          .ignoringFieldsMatchingRegexes(hints())
          .isEqualTo(table("columns").columns());
    }
  }

  static Stream<String> fieldsOfAColumn() throws ReflectiveOperationException {
    return Stream.of(fields(Column.of("c", ScalarType.INT)).getClass().getRecordComponents())
        .map(RecordComponent::getName)
        .filter(field -> !HINTS.contains(field) && !field.equals("name"));
  }

  @ParameterizedTest
  @MethodSource("fieldsOfAColumn")
  void aFieldThatDiffersIsChangedOrRefusedAsUnsafe(String field)
      throws ReflectiveOperationException {
    DesiredTable wanted = table(field.equals("mask") ? "governed" : "columns");
    List<Column> columns = new ArrayList<>();
    for (Column column : wanted.columns()) {
      columns.add(without(field, column));
    }
    InMemoryCatalog catalog =
        new InMemoryCatalog()
            .put(ObservedTable.builderFrom(wanted).replaceColumns(columns).build());

    TableRun run = catalog.engine().plan(Tables.of(wanted)).tableRuns().get(0);

    if (run.hasFailures()) {
      assertThat(run.failures())
          .noneMatch(
              failure -> ((ValidationFailure) failure).rule().equals(NOT_SUPPORTED_BY_BACKEND));
    } else {
      catalog.engine().sync(Tables.of(wanted));
      assertHolds(catalog.engine().inspect(SCHEMA), wanted.name().table());
    }
  }

  /** A new kind of action has a default method, so that other people's visitors still compile. */
  @ParameterizedTest
  @ValueSource(classes = {Simulation.class, Ddl.class})
  void ourVisitorsHandleEveryAction(Class<?> visitor) {
    assertThat(visitor.getDeclaredMethods())
        .filteredOn(
            method -> method.getParameterCount() == 1 && Modifier.isPublic(method.getModifiers()))
        .<Class<?>>extracting(method -> method.getParameterTypes()[0])
        .contains(Action.class.getPermittedSubclasses());
  }

  private static DesiredTable table(String name) {
    return declared.stream()
        .filter(table -> table.name().table().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static CatalogContents inMemory() {
    Engine engine = new InMemoryCatalog().engine();
    engine.sync(Tables.of(declared));
    return engine.inspect(SCHEMA);
  }

  private static void assertHolds(CatalogContents contents, String... names) {
    assertThat(contents.tables())
        .map(table -> table.name().table())
        .containsExactlyInAnyOrder(names);
    for (ObservedTable live : contents.tables()) {
      ObservedTable.Builder stored =
          live.toBuilder()
              .removeProperty(TableProperties.REVISION)
              .removeProperty(TableProperties.DECLARATION)
              .removeProperty(TableProperties.FORMER_NAMES)
              .removeProperty("delta.columnMapping.maxColumnId");
      assertThat(stored.build())
          .usingRecursiveComparison()
          .ignoringFields("live")
          .ignoringFieldsMatchingRegexes(hints())
          .isEqualTo(ObservedTable.builderFrom(table(live.name().table())).build());
    }
  }

  private static String[] hints() {
    return HINTS.stream().map(".*"::concat).toArray(String[]::new);
  }

  /** Notes the values of every record component that can be reached from an object. */
  private static void collect(Object value, Map<String, Set<Object>> values)
      throws ReflectiveOperationException {
    if (value instanceof Optional<?> optional) {
      collect(optional.stream().toList(), values);
    } else if (value instanceof Iterable<?> items) {
      for (Object item : items) {
        collect(item, values);
      }
    } else if (!(value instanceof Enum<?>)
        && value.getClass().getName().startsWith("dev.deltarecords.")) {
      for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            if (type.isRecord()) {
              values
                  .computeIfAbsent(
                      type.getSimpleName() + "." + field.getName(), name -> new HashSet<>())
                  .add(field.get(value));
            }
            collect(field.get(value), values);
          }
        }
      }
    }
  }

  /** Returns a column with one field as a plain INT column has it. */
  private static Column without(String field, Column column) throws ReflectiveOperationException {
    Object fields = fields(column);
    Object plain = fields(Column.of(column.name(), ScalarType.INT));
    List<Object> values = new ArrayList<>();
    for (RecordComponent component : fields.getClass().getRecordComponents()) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      values.add(accessor.invoke(component.getName().equals(field) ? plain : fields));
    }
    return (Column) construct(Column.class, construct(fields.getClass(), values.toArray()));
  }

  private static Object construct(Class<?> type, Object... arguments)
      throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor.newInstance(arguments);
  }

  private static Object fields(Column column) throws ReflectiveOperationException {
    Field fields = Column.class.getDeclaredField("fields");
    fields.setAccessible(true);
    return fields.get(column);
  }
}
