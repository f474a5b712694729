package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.testkit.internal.RandomRecords;
import dev.deltarecords.testkit.internal.RandomRecords.Everything;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.Tuple2;

public class SparkRowsTest {
  public record Sale(long saleId, BigDecimal price, Place place) {}

  private record Place(String street, String city) {}

  public record Basket(long id, List<Integer> items) {}

  private final SparkSession spark = TestSpark.session();
  private final Engine local = LocalDelta.engine(TestSpark.warehouse());
  private final TableName name = TableCopy.fresh().name();
  private final RowType<Sale> sales = RowType.of(Sale.class, sales("DECIMAL(12,2)").build());
  private final Encoder<Sale> encoder = SparkRows.encoder(sales);
  private final Encoder<Basket> baskets =
      SparkRows.encoder(
          RowType.of(
              Basket.class,
              DesiredTable.builder(name)
                  .column(column("id", "BIGINT"))
                  .column(column("items", "ARRAY<INT>"))
                  .build()));

  private DesiredTable.Builder sales(String price) {
    return DesiredTable.builder(name)
        .column(column("sale_id", "BIGINT").notNull())
        .column(column("price", price))
        .column(column("place", "STRUCT<street: VARCHAR(4) NOT NULL, city: STRING>"));
  }

  private static Sale sale(long id, String price) {
    return new Sale(id, new BigDecimal(price), new Place("High", "York"));
  }

  @ParameterizedTest
  @CsvSource({"true, CODEGEN_ONLY", "false, NO_CODEGEN"})
  void everyTypeGoesThroughAJob(String wholeStage, String mode) throws Exception {
    SparkSession session = spark.newSession();
    session.conf().set("spark.sql.codegen.wholeStage", wholeStage);
    session.conf().set("spark.sql.codegen.factoryMode", mode);
    RowType<Everything> type =
        RowType.of(Everything.class, RandomRecords.table(name).build(), RandomRecords.LAYOUT);
    Encoder<Everything> everything = SparkRows.encoder(type);
    List<Everything> rows = new RandomRecords(3).rows(40);
    local.sync(Tables.of(type.table()));

    session
        .createDataset(rows, everything)
        .map((MapFunction<Everything, Everything>) row -> row, everything)
        .writeTo(name.toString())
        .append();

    for (List<Everything> read :
        List.of(
            local.rows(type).toList(),
            SparkRows.dataset(session, local.rows(type)).collectAsList())) {
      assertThat(read.stream().map(Everything::describe))
          .containsExactlyInAnyOrderElementsOf(rows.stream().map(Everything::describe).toList());
    }
  }

  @Test
  void columnsAndFieldsAreBoundByName() {
    String query =
        "SELECT named_struct('city', 'York', 'more', 1, 'street', 'High') AS place, 0 AS other, 1.50 AS price, 7 AS SALE_ID";

    assertThat(spark.sql(query).as(encoder).collectAsList()).containsExactly(sale(7, "1.50"));
    assertThatThrownBy(() -> spark.sql(query).drop("price").as(encoder))
        .isInstanceOf(AnalysisException.class)
        .hasMessageContaining("price");
    assertThatThrownBy(() -> spark.sql(query.replace("7", "7.5D")).as(encoder))
        .hasMessageContaining("CANNOT_UP_CAST");
    assertThatThrownBy(() -> spark.sql(query.replace("7", "NULL")).as(encoder).collectAsList())
        .hasMessageContaining("sale_id");
  }

  @Test
  void aValueThatDoesNotFitFailsAndIsNamed() {
    assertThatThrownBy(() -> spark.createDataset(List.of(sale(1, "1.005")), encoder))
        .hasStackTraceContaining(
            "RowException: A record does not fit " + name + ". \"price\" is 1.005");
    assertThatThrownBy(
            () ->
                spark
                    .createDataset(List.of(sale(1, "1")), encoder)
                    .map(
                        (MapFunction<Sale, Sale>)
                            sale -> new Sale(1, null, new Place("Longer", null)),
                        encoder)
                    .collectAsList())
        .hasStackTraceContaining("\"place.street\" has 6 characters");
  }

  @Test
  void theMissingSideOfAnOuterJoinIsNull() {
    Dataset<Sale> left = spark.createDataset(List.of(sale(1, "1"), sale(2, "2")), encoder);
    Dataset<Basket> right =
        left.map(
            (MapFunction<Sale, Basket>) sale -> new Basket(sale.saleId() * 2, List.of(5)), baskets);

    assertThat(
            left.joinWith(right, left.col("sale_id").equalTo(right.col("id")), "left")
                .collectAsList())
        .containsExactlyInAnyOrder(
            new Tuple2<>(sale(1, "1.00"), null),
            new Tuple2<>(sale(2, "2.00"), new Basket(2, List.of(5))));
  }

  @Test
  void aRecordThatIsReusedIsReadAfresh() {
    FlatMapFunction<Long, Basket> growing =
        id -> {
          Basket basket = new Basket(id, new ArrayList<>());
          return IntStream.range(0, 2)
              .mapToObj(i -> basket.items().add(i) ? basket : null)
              .iterator();
        };

    assertThat(spark.range(1).flatMap(growing, baskets).collectAsList())
        .extracting(Basket::items)
        .containsExactly(List.of(0), List.of(0, 1));
  }

  @Test
  void aDatasetIsVerifiedAndHasOnlyTheRecordsColumns() {
    local.sync(Tables.of(sales("DECIMAL(12,2)").column(column("newer", "INT")).build()));

    assertThat(SparkRows.dataset(spark, local.rows(sales)).columns())
        .containsExactly("sale_id", "price", "place");
    assertThatThrownBy(
            () ->
                SparkRows.dataset(
                    spark,
                    SparkDelta.engine(spark)
                        .rows(RowType.of(Sale.class, sales("DECIMAL(12,1)").build()))))
        .isInstanceOf(RowException.class)
        .hasMessageContaining("[ColumnTypeMismatch]");
  }

  @Test
  void theSchemaHasTheDeclaredColumns() {
    RowType<Basket> numbered =
        RowType.of(
            Basket.class,
            DesiredTable.builder(name)
                .column(column("id", "BIGINT").notNull().withIdentity(new Identity(true, 1, 1)))
                .column(column("items", "ARRAY<INT>").notNull())
                .build());

    assertThat(SparkRows.schema(sales).toDDL())
        .isEqualTo(
            "sale_id BIGINT NOT NULL,price DECIMAL(12,2),place STRUCT<street: STRING NOT NULL, city: STRING>");
    assertThat(encoder.schema()).isEqualTo(SparkRows.schema(sales));
    assertThat(SparkRows.schema(numbered).toDDL()).isEqualTo("id BIGINT,items ARRAY<INT> NOT NULL");
  }

  @Test
  void aRecordThatIsNotPublicIsRefused() {
    DesiredTable places =
        DesiredTable.builder(name)
            .column(column("street", "STRING"))
            .column(column("city", "STRING"))
            .build();

    assertThatThrownBy(() -> SparkRows.encoder(RowType.of(Place.class, places)))
        .hasMessageContaining("Make the record public");
  }

  @Test
  void withoutTheClassesOfSpark4ThereIsASchemaAndARefusal() throws Exception {
    Class<?> older = new WithoutSpark4().loadClass(SparkRows.class.getName());
    Method encoderOf = older.getMethod("encoder", RowType.class);

    assertThat(older.getMethod("schema", RowType.class).invoke(null, sales))
        .isEqualTo(SparkRows.schema(sales));
    assertThatThrownBy(() -> encoderOf.invoke(null, sales))
        .cause()
        .hasMessageContaining("needs Spark 4.0");
  }

  /** Loads this module again, and hides from it what Spark 3.5 on Scala 2.12 lacks. */
  private static final class WithoutSpark4 extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.matches(
          "scala\\.jdk\\..*|org\\.apache\\.spark\\..*(Codec|Variant|TransformingEncoder).*")) {
        throw new ClassNotFoundException(name);
      }
      ClassLoader real = SparkRows.class.getClassLoader();
      if (!name.startsWith("dev.deltarecords.spark.")) {
        return real.loadClass(name);
      }
      try (InputStream file = real.getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = file.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
