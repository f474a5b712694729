package dev.deltarecords.lineage;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.CteColumn;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scala.jdk.javaapi.CollectionConverters;

/** Commands, names and gaps, on plans from real Spark. */
class SparkPlansTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SELECT 1                                        | QUERY     |      |
      INSERT INTO emp SELECT * FROM emp LIMIT 1       | DML       | emp  |
      INSERT INTO tgt SELECT id, name, bonus FROM emp | DML       |      | LOST_TARGET
      CREATE TABLE t USING parquet AS SELECT 1 a      | DML       | t    |
      CREATE TABLE t USING delta AS SELECT 1 a        | DML       |      | LOST_TARGET
      DELETE FROM tgt                                 | DML       | tgt  |
      CREATE TABLE t (a INT) USING parquet            | DDL       | t    |
      CREATE VIEW v AS SELECT id FROM emp             | DDL       | v    |
      CREATE VIEW v (a) AS SELECT id FROM emp         | DDL       | v    | LOST_DETAIL
      ALTER VIEW pay AS SELECT id FROM emp            | DDL       | pay  |
      ALTER TABLE emp RENAME TO staff                 | DDL       | emp  |
      TRUNCATE TABLE emp                              | DDL       | emp  |
      DROP VIEW pay                                   | DDL       | pay  |
      DROP TABLE emp                                  | DDL       |      | LOST_TARGET
      DESCRIBE dept                                   | DDL       | dept |
      SHOW NAMESPACES                                 | DDL       |      |
      USE shop                                        | NAMESPACE |      |
      DROP NAMESPACE shop                             | NAMESPACE |      |
      SET a=b                                         | UNKNOWN   |      |
      LIST JARS                                       | UNKNOWN   |      | UNKNOWN_NODE
      """)
  void commandsHaveAKindAndATarget(String sql, PlanKind kind, String target, Gap.Kind gap) {
    Lineage lineage = Spark.lineage(sql);

    assertThat(lineage.planKind()).isEqualTo(kind);
    assertThat(lineage.targetTable())
        .isEqualTo(target == null ? null : TableName.parse(Spark.SHOP + target));
    assertThat(gaps(lineage)).isEqualTo(gap == null ? List.of() : List.of(gap));
    assertThat(lineage.notes()).containsAll(lineage.gaps().stream().map(Gap::message).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "delta"})
  void aSchemaOnlyCreateListsItsColumns(String format) {
    Lineage lineage =
        Spark.lineage("CREATE TABLE t (a DECIMAL(12,2), b MAP<STRING,ARRAY<INT>>) USING " + format);

    assertThat(lineage.columns())
        .extracting(ColumnLineage::name, ColumnLineage::dataType, ColumnLineage::sources)
        .containsExactly(
            tuple("a", "decimal(12,2)", List.of()),
            tuple("b", "map<string,array<integer>>", List.of()));
  }

  @Test
  void theCallerCanSupplyALostTarget() {
    Plan plan =
        Plan.parse(
            Spark.dump("INSERT INTO tgt REPLACE WHERE k > 1 SELECT id, name, bonus FROM emp"));

    Lineage lineage = plan.withTarget(TableName.parse("prod.shop.tgt")).analyze();

    assertThat(lineage.targetTable()).isEqualTo(new TableName("prod", "shop", "tgt"));
    assertThat(lineage.uses())
        .containsExactly(
            new ColumnUse(new SourceColumn(lineage.targetTable(), "k"), ColumnUse.Kind.FILTER));
    assertThat(lineage.tablesRead()).containsExactly(TableName.parse(Spark.SHOP + "emp"));
    assertThat(lineage.isComplete()).isTrue();
  }

  @Test
  void theWrapperNamesATableThatWasLoadedByPath() {
    Dataset<?> loaded =
        Spark.session().read().format("delta").load(Spark.WAREHOUSE + "/shop.db/tgt");
    LogicalPlan leaf = loaded.queryExecution().analyzed();
    String wrapped =
        "{\"plan\": %s, \"target\": \"c.s.out\", \"relations\": {\"%s\": \"c.s.in\"}}"
            .formatted(
                loaded.select("label").queryExecution().analyzed().toJSON(),
                String.valueOf(leaf.output().head().exprId().id()));

    Lineage named = Lineages.analyze(wrapped);

    assertThat(gaps(Spark.lineage(loaded))).containsExactly(Gap.Kind.UNNAMED_TABLE);
    assertThat(gaps(Spark.lineage(loaded.as("mine")))).containsExactly(Gap.Kind.UNNAMED_TABLE);
    assertThat(sources(named)).containsExactly("[c.s.in.label]");
    assertThat(named.targetTable()).hasToString("c.s.out");
    assertThat(named.isComplete()).isTrue();
  }

  @Test
  void aPathTableIsNamedByItsAlias() {
    String path = Spark.WAREHOUSE + "/shop.db/tgt";

    Lineage lineage = Spark.lineage("UPDATE delta.`" + path + "` t SET k = 1");

    assertThat(lineage.targetTable()).isEqualTo(new TableName("spark_catalog", "delta", path));
    assertThat(lineage.tablesRead()).containsExactly(lineage.targetTable());
  }

  @Test
  void aMultiTableInsertSaysThatItHasNoOneTarget() {
    Lineage lineage =
        Spark.lineage(
            "FROM emp INSERT INTO tgt SELECT id, name, bonus INSERT INTO dept SELECT dept_id, name, bonus, name");

    assertThat(lineage.columns())
        .extracting(ColumnLineage::name)
        .containsExactly("k", "label", "total", "dept_id", "dname", "budget", "region");
    assertThat(lineage.targetTable()).isNull();
    assertThat(gaps(lineage)).containsExactly(Gap.Kind.LOST_TARGET);
  }

  @Test
  void ctesAreStepsAndARepeatedNameGetsASuffix() {
    Lineage lineage =
        Spark.lineage(
            "WITH c AS (SELECT id FROM emp), unused AS (SELECT dname FROM dept)"
                + " SELECT a.id + b.eid s FROM c a, (WITH c AS (SELECT eid FROM ev) SELECT * FROM c) b");

    assertThat(lineage.ctes().keySet()).containsExactly("c", "unused", "c_2");
    assertThat(lineage.columns().get(0).inputs())
        .containsExactly(new CteColumn("c", 0), new CteColumn("c_2", 0));
    assertThat(lineage.tablesRead()).extracting(TableName::table).containsExactly("emp", "ev");
  }

  @Test
  void dataFrameOperationsKeepTheirSources() {
    Dataset<?> frame =
        Spark.session()
            .table("ev")
            .dropDuplicates(new String[] {"payload"})
            .select(
                col("addr")
                    .withField("id", col("eid"))
                    .dropFields(CollectionConverters.asScala(List.of("zip")).toSeq())
                    .as("a"))
            .select("a.city", "a.id");

    Lineage lineage = Spark.lineage(frame);

    assertThat(sources(lineage)).containsExactly("[ev.addr]", "[ev.eid]");
    assertThat(lineage.uses())
        .extracting(use -> use.column().column(), ColumnUse::kind)
        .containsExactly(tuple("payload", ColumnUse.Kind.GROUP_BY));
  }

  @Test
  void usersCodeIsFedByAllOfItsInput() {
    Lineage lineage =
        Spark.lineage(
            Spark.session()
                .table("emp")
                .select("id", "name")
                .map((MapFunction<Row, String>) Object::toString, Encoders.STRING()));

    assertThat(sources(lineage)).containsExactly("[emp.id, emp.name]");
    assertThat(lineage.notes()).singleElement().asString().contains("runs code");
  }

  @Test
  void anOptimisedPlanGivesTheSameSources() {
    String sql =
        "WITH c AS (SELECT name, dept_id, bonus FROM emp) SELECT name, region, sum(bonus) FROM c JOIN dept USING (dept_id)"
            + " WHERE name IN (SELECT payload FROM ev) GROUP BY ROLLUP (name, region)";

    Lineage optimised =
        Lineages.analyze(Spark.execution(Spark.session(), sql).optimizedPlan().toJSON());

    assertThat(sources(optimised)).containsExactly("[emp.name]", "[dept.region]", "[emp.bonus]");
    assertThat(optimised.isComplete()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SELECT * FROM (SELECT a, b, c FROM t) PIVOT (sum(c) FOR b IN ('x', 'y' z)) | a x z
      SELECT * FROM (SELECT a, b, c FROM t) UNPIVOT (v FOR k IN (b, c))          | a k v
      WITH c AS (SELECT t.a FROM t) INSERT INTO u (z) SELECT a FROM c            | z
      MERGE INTO t USING t s ON true WHEN MATCHED THEN UPDATE SET t.a = s.c      | a
      """)
  void aParsedPlanGivesNamesAndSaysThatItIsUnresolved(String sql, String columns) {
    Lineage lineage = Lineages.analyze(Spark.parsed(sql).toJSON());

    assertThat(lineage.columns().stream().map(ColumnLineage::name).collect(joining(" ")))
        .isEqualTo(columns);
    assertThat(lineage.tablesRead()).containsExactly(TableName.parse("t"));
    assertThat(gaps(lineage))
        .contains(Gap.Kind.UNRESOLVED_PLAN)
        .doesNotContain(Gap.Kind.UNKNOWN_NODE);
  }

  @Test
  void aDamagedPlanGivesAResultOrAClearError() throws IOException {
    List<JsonNode> plans = new ArrayList<>();
    for (Arguments statement : SparkStatementsTest.statements().toList()) {
      plans.add(new ObjectMapper().readTree(Spark.dump((String) statement.get()[0])));
    }
    List<JsonNode> junk =
        new ObjectMapper()
            .readTree("[null, 7, -1, \"x\", \"\", [], {}, [[]], [null], true]")
            .valueStream()
            .toList();
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 6_000; i++) {
      JsonNode plan = plans.get(i % plans.size()).deepCopy();
      List<JsonNode> nodes = plan.findParents("class");
      ObjectNode node = (ObjectNode) nodes.get(random.nextInt(nodes.size()));
      List<JsonNode> nested =
          node.valueStream().flatMap(field -> field.findParents("class").stream()).toList();
      if (!nested.isEmpty() && random.nextBoolean()) {
        node = (ObjectNode) nested.get(random.nextInt(nested.size()));
      }
      String field = List.copyOf(node.properties()).get(random.nextInt(node.size())).getKey();
      JsonNode otherClass =
          plans.get(random.nextInt(plans.size())).findValues("class").stream()
              .skip(random.nextInt(3))
              .findFirst()
              .orElseThrow();
      node.set(field, field.equals("class") ? otherClass : junk.get(random.nextInt(junk.size())));
      try {
        assertThat(Lineages.render(plan, LineageFormat.TEXT)).startsWith("plan_kind");
      } catch (LineageException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 5_000);
  }

  private static List<Gap.Kind> gaps(Lineage lineage) {
    return lineage.gaps().stream().map(Gap::kind).toList();
  }

  private static List<String> sources(Lineage lineage) {
    return lineage.columns().stream()
        .map(column -> column.sources().toString().replace(Spark.SHOP, ""))
        .toList();
  }
}
