package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLClassLoader;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.internal.SessionState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
  private static SparkSession running(String version) {
    return new SparkSession(TestSpark.session().sparkContext()) {
      @Override
      public String version() {
        return version;
      }
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.4.8", "3.4.4", "3.3.0-amzn-1"})
  void refusesAnOlderSpark(String version) {
    assertThatThrownBy(() -> SparkDelta.engine(running(version)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("runs Spark " + version, "needs Spark 3.5 with Delta 3.3");
  }

  @Test
  void refusesASessionThatHasNoStateOfItsOwnAsInSparkConnect() {
    SparkSession real = (SparkSession) TestSpark.session();
    SparkSession remote =
        new SparkSession(real.sparkContext()) {
          @Override
          public org.apache.spark.sql.classic.RuntimeConfig conf() {
            return real.conf();
          }

          @Override
          public SessionState sessionState() {
            throw new UnsupportedOperationException("[UNSUPPORTED_CONNECT_FEATURE]");
          }
        };
    assertThatThrownBy(() -> SparkDelta.engine(remote))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("Spark Connect", "classic session");
  }

  @Test
  void refusesAClassPathWithoutDelta() throws Exception {
    try (URLClassLoader loader = WithoutDelta.loader()) {
      assertThatThrownBy(() -> WithoutDelta.engine(loader, TestSpark.session()))
          .cause()
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("Delta is not on this session's class path");
    }
  }
}
