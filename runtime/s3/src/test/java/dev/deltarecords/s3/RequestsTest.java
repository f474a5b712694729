package dev.deltarecords.s3;

import static dev.deltarecords.s3.Entries.commented;
import static dev.deltarecords.s3.Entries.rows;
import static dev.deltarecords.s3.Entries.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.s3.Entries.Entry;
import dev.deltarecords.s3.fixtures.Relay;
import dev.deltarecords.s3.fixtures.S3Server;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;

/** What reading costs, counted where the requests arrive. */
class RequestsTest extends OnRelay {
  private List<String> requestsToPlan(Tables tables) {
    assertThat(relayed.plan(tables).tableChangeStates().values())
        .containsOnly(ChangeState.UNCHANGED);
    return relay.takeRequests();
  }

  private static Tables many(int count) {
    return Tables.of(IntStream.range(0, count).mapToObj(n -> table("t" + n).build()).toList());
  }

  @Test
  void aTableWithAChecksumCostsThreeRequestsWhateverItsHistory() {
    Tables tables =
        Tables.of(table("t").clusteredBy("text").property("delta.checkpointInterval", "3").build());
    direct.sync(tables);
    assertThat(requestsToPlan(tables)).hasSize(3);
    for (int batch = 0; batch < 7; batch++) {
      rows(direct, "t").append(List.of(new Entry("x")));
    }
    assertThat(files(".checkpoint.parquet")).isNotEmpty();
    assertThat(requestsToPlan(tables))
        .hasSize(3)
        .anyMatch(line -> line.matches(".*start-after=.*/0{19}[1-9].*"));
    assertThat(rows(direct, "t").toList()).hasSize(7);
  }

  @Test
  void aLostChecksumIsMadeAgainWithTheNextCheckpoint() {
    Tables tables =
        Tables.of(table("t").clusteredBy("text").property("delta.checkpointInterval", "3").build());
    relay.behave(
        request ->
            request.line().endsWith(".crc") ? Relay.error(403, "AccessDenied") : request.forward());
    relayed.sync(tables);
    assertThat(files(".crc")).isEmpty();
    for (int batch = 0; batch < 3; batch++) {
      rows(direct, "t").append(List.of(new Entry("x")));
    }
    relay.behave(Relay.Request::forward);
    relay.takeRequests();
    assertThat(requestsToPlan(tables)).hasSize(3);
    assertThat(S3Server.read(root, files(".crc").get(1))).contains("\"numFiles\":3");
  }

  @Test
  void soDoesATableByPath() {
    Tables tables = Tables.of(table("t").location(root + "/elsewhere").build());
    direct.sync(tables);
    assertThat(files("")).isNotEmpty().allMatch(file -> file.startsWith("elsewhere/_delta_log/"));
    assertThat(requestsToPlan(tables)).hasSize(3);
  }

  @Test
  void tablesAreReadSideBySide() {
    direct.sync(many(8));
    CyclicBarrier all = new CyclicBarrier(8);
    relay.behave(
        request -> {
          all.await(30, TimeUnit.SECONDS);
          return request.forward();
        });
    assertThat(requestsToPlan(many(8))).hasSize(8 * 3);
  }

  @Test
  void findingUndeclaredTablesDoesNotLookIntoTheDeclaredOnes() {
    direct.sync(many(4));
    S3Server.write(root, "dev/s/notes/readme.txt", "No table.");
    assertThat(relayed.undeclaredTables(many(3))).containsExactly(TableName.parse("dev.s.t3"));
    assertThat(relay.takeRequests()).noneMatch(line -> line.matches(".*/t[012]/.*"));
  }

  @Test
  void everyPageOfAListingIsRead() {
    direct.sync(many(5));
    for (int change = 0; change < 4; change++) {
      direct.sync(commented("t0", "change " + change));
    }
    ExecutionInterceptor shortPages =
        new ExecutionInterceptor() {
          @Override
          public SdkRequest modifyRequest(
              Context.ModifyRequest context, ExecutionAttributes unused) {
            return context.request() instanceof ListObjectsV2Request list
                ? list.toBuilder().maxKeys(2).build()
                : context.request();
          }
        };
    try (S3Client paged =
        S3Server.clientOf(relay.endpoint())
            .overrideConfiguration(settings -> settings.addExecutionInterceptor(shortPages))
            .build()) {
      assertThat(S3Delta.engine(paged, root).inspect(List.of(SchemaName.parse("dev.s"))).tables())
          .hasSize(5)
          .anyMatch(table -> table.comment().equals("change 3"));
    }
    assertThat(relay.takeRequests()).anyMatch(line -> line.contains("continuation-token"));
  }
}
