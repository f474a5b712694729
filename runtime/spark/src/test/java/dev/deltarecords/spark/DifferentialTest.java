package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.testing.Corpus;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.spark.RowsSurviveTest.Backend;
import dev.deltarecords.sql.internal.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Applies the same random plan to two copies of a table with rows, one through the local backend
 * and one through Spark's DDL. See {@code docs/contributing/testing-against-spark.md} for a long
 * run.
 */
class DifferentialTest {
  private static final int SEED = Integer.getInteger("differential.seed", 0);

  /** These refuse what Spark would do, on purpose. The manual gives the reason for each. */
  private static final Pattern ON_PURPOSE =
      Pattern.compile(
          "\\[(ColumnDropMustBeDeclared|MapKeyFieldDrop|NonNullableColumnAdd|TypeWideningRequiredForTypeChange|ColumnMappingRequiredFor\\w+|PropertyMustBeDeclared"
              + "|PropertyTransitionNotSupported|VariantDefaultNotSupported|StructDefaultOutOfOrder|GeneratedColumnChangeNotSupported|NonWideningColumnTypeChange)].*"
              + "|\\[NotSupportedByBackend].*(local (and|or) S3 backend|keep the limits of the CHAR|beside a field whose name).*"
              // Delta 4.4 reads other letters without backticks, but 3.3 does not.
              + "|.*cannot drop a column while \"[\\p{L}\\w]+\".*",
          Pattern.DOTALL);

  static IntStream seeds() {
    return IntStream.range(SEED, SEED + Integer.getInteger("differential.tables", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomTable(int seed) throws IOException {
    RandomDeltaEdits random = new RandomDeltaEdits(seed);
    TableCopy local = TableCopy.fresh();
    TableCopy spark = TableCopy.fresh();
    DesiredTable table =
        Stream.generate(() -> random.table(local.name()))
            .filter(
                drawn ->
                    !plan(Backend.LOCAL, local, drawn).hasFailures()
                        && !plan(Backend.SPARK, spark, drawn).hasFailures())
            .findFirst()
            .orElseThrow();
    Backend.LOCAL.engine().sync(Tables.of(local.declare(table)));
    Backend.SPARK.engine().sync(Tables.of(spark.declare(table)));
    assertThat(local.definition()).as("created from %s", table).isEqualTo(spark.definition());
    TableCopy start = seed % 2 == 0 ? local : spark;
    assertThat(start.append(read(start), 3)).as("an append to %s", table).isEmpty();

    compare(start.folder(), table, random);
  }

  @TestFactory
  Stream<DynamicTest> theCorpus(@TempDir Path scratch) throws Exception {
    List<Path> all = Corpus.deltaTables(scratch);
    Pattern wanted =
        Pattern.compile(
            System.getProperty(
                "differential.corpus", "sp_dbr_8_0_non_generated_columns|g_type_widening_nested"));
    return all.stream()
        .filter(table -> wanted.matcher(table.getFileName().toString()).matches())
        .map(
            table ->
                dynamicTest(
                    table.getFileName().toString(),
                    () -> {
                      TableCopy start = TableCopy.of(table);
                      assumeTrue(
                          Backend.LOCAL
                              .engine()
                              .inspect(List.of(start.name().schemaName()))
                              .unreadable()
                              .isEmpty(),
                          "It is managed by a catalog");
                      compare(
                          start.folder(),
                          declarationOf(read(start)),
                          new RandomDeltaEdits(SEED + table.getFileName().toString().hashCode()));
                    }));
  }

  private static DesiredTable declarationOf(ObservedTable live) {
    DesiredTable.Builder table =
        DesiredTable.builderFrom(live)
            .replaceColumns(
                live.columns().stream()
                    .filter(column -> Nesting.isDeclarable(column.type()))
                    .toList());
    live.properties().keySet().stream()
        .filter(DeltaProperty::isMaintainedByDelta)
        .forEach(table::removeProperty);
    return table.build();
  }

  /**
   * Draws plans until one has changes that a backend accepts. Spark checks the first that is
   * refused.
   */
  private static void compare(Path start, DesiredTable declared, RandomDeltaEdits random)
      throws IOException {
    TableCopy local = TableCopy.of(start);
    TableCopy spark = TableCopy.of(start);
    boolean refusalChecked = false;
    for (int draw = 0; draw < 30; draw++) {
      DesiredTable next = random.evolve(declared);
      TableRun onLocal = plan(Backend.LOCAL, local, next);
      TableRun onSpark = plan(Backend.SPARK, spark, next);
      if (onLocal.hasChanges() && onSpark.hasChanges()) {
        applyToBoth(local, spark, next, onLocal);
        return;
      }
      List<String> refusals =
          Stream.of(onLocal, onSpark)
              .flatMap(run -> run.failures().stream())
              .map(
                  failure ->
                      failure instanceof ValidationFailure refusal
                          ? "[" + refusal.rule() + "] " + refusal.message()
                          : "")
              .filter(text -> !text.isEmpty())
              .toList();
      if (!refusalChecked
          && !refusals.isEmpty()
          && refusals.stream().noneMatch(ON_PURPOSE.asMatchPredicate())) {
        refusalChecked = true;
        assertSparkRefusesToo(TableCopy.of(start), next, refusals);
      }
    }
    assumeTrue(false, "No plan was accepted by both backends");
  }

  private static void applyToBoth(
      TableCopy local, TableCopy spark, DesiredTable next, TableRun planned) throws IOException {
    String plan = String.join(";\n", planned.plannedSqlStatements());
    Set<String> features = local.features();
    try {
      Backend.LOCAL.engine().sync(Tables.of(local.declare(next)));
    } catch (SyncFailedException e) {
      // Either rows fail a new CHECK, or the table is one of the corpus that lacks its data files.
      assertThat(e).as(plan).hasMessageContaining("[DataCheckFailed]");
      assertThatThrownBy(
              () -> Backend.SPARK.engine().sync(Tables.of(spark.declare(next))),
              "The rows fail only here: %s",
              e)
          .isInstanceOf(SyncFailedException.class);
      return;
    }
    Backend.SPARK.engine().sync(Tables.of(spark.declare(next)));

    assertThat(local.definition().lines())
        .as(plan)
        .containsExactlyElementsOf(spark.definition().lines().toList());
    assertThat(read(local).columns()).as(plan).isEqualTo(read(spark).columns());
    assertThat(read(local).clusteredBy()).as(plan).isEqualTo(read(spark).clusteredBy());
    assertThat(plan(Backend.SPARK, local, next).changes()).as(plan).isEmpty();
    assertThat(plan(Backend.LOCAL, spark, next).changes()).as(plan).isEmpty();
    if (!features.containsAll(local.features())) {
      assertThat(
              planned.changes().stream()
                      .anyMatch(
                          change ->
                              change.risk() == Risk.IRREVERSIBLE
                                  || change.subject().equals(TableProperties.COLUMN_MAPPING_MODE))
                  || !planned.warnings().isEmpty())
          .as(
              "the plan shows that the protocol grows from %s to %s:%n%s",
              features, local.features(), plan)
          .isTrue();
    }

    assertThat(local.rows()).as(plan).isEqualTo(spark.rows());
    Optional<String> complaint = local.append(read(local), 4);
    if (complaint.isPresent()) {
      assertThat(spark.append(read(spark), 4))
          .as("Spark can write its own copy, but not ours: %s%n%s", complaint, plan)
          .isPresent();
    }
  }

  private static void assertSparkRefusesToo(
      TableCopy copy, DesiredTable next, List<String> refusals) {
    TableDiff diff = TableDiff.between(copy.declare(next), read(copy));
    if (diff.differences(Drift.class).isEmpty()) {
      assertThatThrownBy(
              () -> Dialect.SPARK.compile(ActionPlan.of(diff)).sql().forEach(TestSpark::sql),
              "Spark does what we refuse: %s",
              refusals)
          .isInstanceOf(Exception.class);
    }
  }

  private static TableRun plan(Backend backend, TableCopy copy, DesiredTable table) {
    return backend.engine().plan(Tables.of(copy.declare(table))).tableRuns().get(0);
  }

  private static ObservedTable read(TableCopy copy) {
    return Backend.LOCAL.engine().inspect(List.of(copy.name().schemaName())).tables().get(0);
  }
}
