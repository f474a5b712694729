package dev.deltarecords.s3;

import static dev.deltarecords.s3.Entries.commented;
import static dev.deltarecords.s3.Entries.rows;
import static dev.deltarecords.s3.Entries.sync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.s3.Entries.Entry;
import dev.deltarecords.s3.fixtures.Relay;
import dev.deltarecords.s3.fixtures.S3Server;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.services.s3.S3Client;

/** What the engine reports when the server misbehaves. */
class FaultsTest extends OnRelay {
  private static final List<Entry> ONE = List.of(new Entry("one"));

  private static ChangeState state(SyncReport report) {
    return report.tableChangeStates().values().iterator().next();
  }

  private static String readFailure(Engine engine) {
    SyncReport plan = engine.plan(commented("t", "a"));
    assertThat(plan.tableRuns().get(0).status())
        .as(plan.render())
        .isEqualTo(TableStatus.READ_FAILED);
    return text(plan);
  }

  private static String text(SyncReport report) {
    return report.render().replaceAll("\\s+", " ");
  }

  /** Spoils the first put of each commit. */
  private void onceForEachCommit(Relay.Behaviour fault) {
    AtomicReference<String> last = new AtomicReference<>("");
    relay.behave(
        request ->
            request.isCommit() && !last.getAndSet(request.line()).equals(request.line())
                ? fault.answer(request)
                : request.forward());
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "true, 500", "true, 409", "false, 0", "false, 503", "false, 409"})
  void aCommitWhoseAnswerIsSpoiltLandsOnceAndIsReported(boolean arrives, int status) {
    onceForEachCommit(
        request -> {
          if (arrives) {
            request.forward();
          }
          return status == 0 ? Relay.DROPPED : Relay.error(status, "Spoilt");
        });
    assertThat(state(relayed.sync(commented("t", "a")))).isEqualTo(ChangeState.APPLIED);
    rows(relayed, "t").append(ONE);
    assertThat(rows(direct, "t").toList()).isEqualTo(ONE);
    assertThat(files(".json")).hasSize(2);
  }

  @Test
  void aWriterThatLosesBehindALostAnswerDoesNotClaimTheWinnersCommit() {
    direct.sync(commented("t", "a"));
    AtomicBoolean first = new AtomicBoolean(true);
    relay.behave(
        request -> {
          if (request.isCommit() && first.getAndSet(false)) {
            rows(direct, "t").append(List.of(new Entry("other")));
            return Relay.DROPPED;
          }
          return request.forward();
        });
    rows(relayed, "t").append(ONE);
    assertThat(rows(direct, "t").toList())
        .map(Entry::text)
        .containsExactlyInAnyOrder("one", "other");
  }

  @Test
  void aRefusalOfTheSdksSecondTryDoesNotHideThatTheFirstLanded() {
    AtomicInteger puts = new AtomicInteger();
    relay.behave(
        request -> {
          if (request.isCommit() && puts.incrementAndGet() > 1) {
            return Relay.error(403, "AccessDenied");
          }
          byte[] answer = request.forward();
          return request.isCommit() ? Relay.DROPPED : answer;
        });
    assertThat(state(sync(relayed, commented("t", "a")))).isEqualTo(ChangeState.APPLIED);
  }

  @Test
  void aCommitThatMayStillLandIsUnknownAndKeepsItsFiles() throws Exception {
    direct.sync(commented("t", "a"));
    AtomicReference<Relay.Request> delayed = new AtomicReference<>();
    relay.behave(
        request -> {
          if (request.isCommit()) {
            delayed.set(request);
            return Relay.DROPPED;
          }
          return request.forward();
        });
    SyncReport report = sync(relayed, commented("t", "b"));
    assertThat(report.tableRuns().get(0).outcomeUnknown()).as(report.render()).isTrue();
    assertThatThrownBy(() -> rows(relayed, "t").append(ONE))
        .hasMessageContaining("may or may not have been appended");
    delayed.get().forward();
    assertThat(rows(direct, "t").toList()).isEqualTo(ONE);
  }

  @Test
  void anInterruptDuringACommitStillLearnsThatItLanded() {
    direct.sync(commented("t", "a"));
    Thread caller = Thread.currentThread();
    onceForEachCommit(
        request -> {
          caller.interrupt();
          request.forward();
          return Relay.DROPPED;
        });
    rows(relayed, "t").append(ONE);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(rows(direct, "t").toList()).isEqualTo(ONE);
  }

  @Test
  void aRefusedCommitIsReportedAsSuchAndLeavesNoFile() {
    direct.sync(commented("t", "a"));
    List<String> before = files("");
    relay.behave(
        request -> request.isCommit() ? Relay.error(403, "AccessDenied") : request.forward());
    SyncReport report = sync(relayed, commented("t", "b"));
    assertThat(state(report)).isEqualTo(ChangeState.NOT_APPLIED);
    assertThat(report.tableRuns().get(0).outcomeUnknown()).isFalse();
    assertThat(text(report)).contains("access is denied", "s3:PutObject");
    assertThatThrownBy(() -> rows(relayed, "t").append(ONE))
        .hasMessageStartingWith("Nothing was appended")
        .hasMessageContaining("access is denied");
    assertThat(files("")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerWithoutConditionalPutsIsRefusedBeforeAnyTableIsWritten(boolean saysSo) {
    direct.sync(commented("old", "a"));
    List<String> before = files("");
    relay.behave(
        request ->
            saysSo && request.isConditional()
                ? Relay.error(501, "NotImplemented")
                : request.forwardIgnoringConditions());
    assertThat(relayed.plan(commented("t", "a")).hasChanges()).isTrue();
    assertThat(relay.takeRequests()).isNotEmpty().allMatch(line -> line.startsWith("GET "));
    assertThat(text(sync(relayed, commented("t", "a"))))
        .contains("does not honour conditional puts");
    assertThatThrownBy(() -> rows(relayed, "old").append(ONE))
        .hasMessageContaining("does not honour conditional puts");
    assertThat(relay.takeRequests())
        .filteredOn(line -> line.startsWith("PUT "))
        .allMatch(line -> line.contains("/.probe-"));
    assertThat(files("")).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "., 403, AccessDenied, access is denied",
    "list-type, 403, AccessDenied, access is denied",
    "/0+0\\., 403, AccessDenied, access is denied",
    "., 500, InternalError, answered 500",
    "., 404, NotFound, answered 404",
    "., 200, Welcome, not a listing"
  })
  void aTableThatCannotBeReadIsNeverAbsent(
      String requests, int status, String code, String message) {
    direct.sync(commented("t", "a"));
    byte[] answer =
        status == 200
            ? Relay.answer(status, "<html>" + code + "</html>")
            : Relay.error(status, code);
    relay.behave(
        request -> request.line().matches(".*" + requests + ".*") ? answer : request.forward());
    assertThat(readFailure(relayed)).contains(message).doesNotContain("Repair");
  }

  @Test
  void aSchemaThatCannotBeListedIsNeverEmpty() {
    relay.behave(request -> Relay.error(403, "AccessDenied"));
    assertThatThrownBy(() -> relayed.inspect(List.of(SchemaName.parse("dev.s"))))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("access is denied");
  }

  @Test
  void aMissingBucketAndAWrongSecretAreNamed() {
    assertThat(readFailure(S3Delta.engine(S3Server.client(), URI.create("s3://no-such-lake/x"))))
        .contains("there is no bucket \"no-such-lake\"");
    try (S3Client stranger =
        S3Server.clientOf(S3Server.endpoint())
            .credentialsProvider(() -> AwsBasicCredentials.create(S3Server.ACCESS_KEY, "mistyped"))
            .build()) {
      assertThat(readFailure(S3Delta.engine(stranger, root)))
          .contains("did not accept the credentials")
          .doesNotContain("mistyped");
    }
  }
}
