package dev.deltarecords.spark;

import static dev.deltarecords.spark.TestSpark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.s3.S3Delta;
import dev.deltarecords.s3.fixtures.Relay;
import dev.deltarecords.s3.fixtures.S3Server;
import io.delta.storage.HDFSLogStore;
import io.delta.storage.LogStore;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real Spark, with a commit of ours forced in just before its own is written. */
class LogStoresTest {
  record Item(int id) {}

  private static final String FILE_STORE = "spark.delta.logStore.file.impl";
  private static final String S3A_STORE = "spark.delta.logStore.s3a.impl";
  private static final AtomicReference<Runnable> RIVAL = new AtomicReference<>();
  private static Relay relay;

  private final URI root = S3Server.newRoot();
  @TempDir Path folder;

  /**
   * Runs the rival when the store has read the last action, which is after any check of its own.
   */
  public static final class RacedLocalStore extends HDFSLogStore {
    public RacedLocalStore(Configuration settings) {
      super(settings);
    }

    @Override
    public void write(
        org.apache.hadoop.fs.Path path,
        Iterator<String> actions,
        Boolean overwrite,
        Configuration settings)
        throws IOException {
      Iterator<String> raced =
          new Iterator<>() {
            @Override
            public boolean hasNext() {
              if (!actions.hasNext()) {
                runRival();
              }
              return actions.hasNext();
            }

            @Override
            public String next() {
              return actions.next();
            }
          };
      new LocalLogStore(settings).write(path, raced, overwrite, settings);
    }
  }

  private static void runRival() {
    RIVAL.getAndSet(() -> {}).run();
  }

  private static Configuration hadoop() {
    return TestSpark.session().sparkContext().hadoopConfiguration();
  }

  @BeforeAll
  static void configure() {
    Configuration hadoop = hadoop();
    relay = new Relay();
    Map.of(
            "fs.s3a.endpoint", relay.endpoint().toString(),
            "fs.s3a.endpoint.region", "us-east-1",
            "fs.s3a.path.style.access", "true",
            "fs.s3a.access.key", S3Server.ACCESS_KEY,
            "fs.s3a.secret.key", S3Server.SECRET_KEY,
            "fs.s3a.aws.credentials.provider",
                "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
            "fs.s3a.fast.upload.buffer", "array",
            // So that s3:// reaches the same bucket through Delta's own store.
            "fs.s3.impl", "org.apache.hadoop.fs.s3a.S3AFileSystem")
        .forEach(hadoop::set);
    // Delta reads these when it first opens a table.
    SparkEnv.get()
        .conf()
        .set(S3A_STORE, S3LogStore.class.getName())
        .set(FILE_STORE, RacedLocalStore.class.getName());
  }

  @AfterAll
  static void restore() throws IOException {
    if (relay != null) {
      SparkConf unused = SparkEnv.get().conf().remove(S3A_STORE).remove(FILE_STORE);
      relay.close();
    }
  }

  @BeforeEach
  void raceEachCommit() {
    RIVAL.set(() -> {});
    relay.behave(
        request -> {
          if (request.isCommit()) {
            runRival();
          }
          return request.forward();
        });
  }

  private static DesiredTable table(String comment) {
    return DesiredTable.builder(TableName.parse("dev.s.t"))
        .column(Column.of("id", ScalarType.INT).notNull())
        .comment(comment)
        .build();
  }

  private static Rows<Item> created(Engine engine) {
    engine.sync(Tables.of(table("old")));
    return engine.rows(RowType.of(Item.class, table("old")));
  }

  private Engine onS3() {
    return S3Delta.engine(S3Server.client(), root);
  }

  private String inS3(String scheme) {
    return "delta.`" + scheme + ":" + root.getSchemeSpecificPart() + "/dev/s/t`";
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void neitherWriterLosesRowsOrAChange(boolean s3) {
    Engine ours = s3 ? onS3() : LocalDelta.engine(folder);
    String table = s3 ? inS3("s3a") : "delta.`" + folder + "/dev/s/t`";
    Rows<Item> rows = created(ours);

    RIVAL.set(() -> rows.append(List.of(new Item(1))));
    sql("INSERT INTO " + table + " VALUES (2)");
    assertThat(rows.toList()).containsExactlyInAnyOrder(new Item(1), new Item(2));

    RIVAL.set(() -> ours.sync(Tables.of(table("new"))));
    assertThatThrownBy(() -> sql("INSERT INTO " + table + " VALUES (3)"))
        .hasMessageContaining("DELTA_METADATA_CHANGED");
    assertThat(ours.plan(Tables.of(table("new"))).render()).contains("1 unchanged");
    assertThat(TestSpark.rows("SELECT * FROM " + table)).containsExactly("{'id':1}", "{'id':2}");
  }

  /** Shows that the race above is real, and that the manual's warning is still needed. */
  @Test
  void deltasOwnStoreOnS3LosesOurRowsInThatRace() {
    Rows<Item> rows = created(onS3());
    RIVAL.set(() -> rows.append(List.of(new Item(1))));
    sql("INSERT INTO " + inS3("s3") + " VALUES (2)");
    assertThat(S3Server.files(root)).filteredOn(file -> file.endsWith(".parquet")).hasSize(2);
    assertThat(rows.toList()).containsExactly(new Item(2));
  }

  @Test
  void aLostAnswerDoesNotMakeSparkCommitTwice() {
    Rows<Item> rows = created(onS3());
    for (int batch = 0; batch < 10; batch++) {
      rows.append(List.of(new Item(1)));
    }
    // So Spark also starts from our checkpoint, and our pointer to it.
    assertThat(S3Server.files(root)).anyMatch(file -> file.endsWith("_last_checkpoint"));
    AtomicReference<Boolean> first = new AtomicReference<>(true);
    relay.behave(
        request -> {
          byte[] answer = request.forward();
          return request.isCommit() && first.getAndSet(false) ? Relay.DROPPED : answer;
        });
    sql("INSERT INTO " + inS3("s3a") + " VALUES (2)");
    assertThat(first).hasValue(false);
    assertThat(S3Server.files(root)).filteredOn(file -> file.endsWith(".json")).hasSize(12);
    assertThat(rows.toList()).hasSize(11).containsOnlyOnce(new Item(2));
  }

  @Test
  void aServerOrAFileSystemWithoutConditionalPutsIsRefused() {
    Configuration settings = new Configuration(hadoop());
    // A scheme of its own, since a bucket that has passed is not tested again.
    settings.set("fs.s3n.impl", settings.get("fs.s3.impl"));
    relay.behave(Relay.Request::forwardIgnoringConditions);
    LogStore store = new S3LogStore(settings);
    assertThatThrownBy(
            () -> write(store, "s3n:" + root.getSchemeSpecificPart() + "/0.json", "spark"))
        .hasMessageContaining("does not honour conditional puts");
    assertThat(S3Server.files(root)).isEmpty();
    assertThatThrownBy(() -> write(store, folder + "/0.json", "spark"))
        .hasMessageContaining("hadoop-aws 3.4.2");
  }

  private static void write(LogStore store, String path, String line) throws IOException {
    store.write(
        new org.apache.hadoop.fs.Path(path),
        List.of(line).iterator(),
        false,
        store.initHadoopConf());
  }

  /** Hadoop's local files, with the rival run between its last check and a rename. */
  public static final class RacedFiles extends DelegateToFileSystem {
    public RacedFiles(URI uri, Configuration settings) throws IOException, URISyntaxException {
      super(
          uri,
          new RawLocalFileSystem() {
            @Override
            public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to)
                throws IOException {
              runRival();
              return super.rename(from, to);
            }
          },
          settings,
          "file",
          false);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void deltasOwnLocalStoreReplacesACommitAndOursNeverDoes(boolean ourStore) throws IOException {
    Configuration settings = new Configuration(hadoop());
    settings.set("fs.AbstractFileSystem.file.impl", RacedFiles.class.getName());
    Rows<Item> rows = created(LocalDelta.engine(folder));
    RIVAL.set(() -> rows.append(List.of(new Item(1))));
    write(
        ourStore ? new LocalLogStore(settings) : new HDFSLogStore(settings),
        folder + "/dev/s/t/_delta_log/00000000000000000001.json",
        "{\"commitInfo\":{}}");
    // A store that renames nothing leaves no gap, so there the rival comes second.
    runRival();
    assertThat(rows.toList()).hasSize(ourStore ? 1 : 0);
  }
}
