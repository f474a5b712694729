package dev.deltarecords.sql.internal.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalPathsTest {
  @ParameterizedTest
  @CsvSource({
    "file:///a/b, /a/b",
    "file:/a, /a",
    "FILE://localhost/a, /a",
    "file:///a%20b+c d, /a b+c d",
    "a%20b, a%20b",
    "plan-12:30.json, plan-12:30.json",
    "./s3:/a, ./s3:/a",
    "./~a, ./~a",
    "a/~, a/~"
  })
  void theseArePaths(String text, Path meant) {
    assertThat(LocalPaths.parse(text)).isEqualTo(meant);
  }

  @Test
  void aTildeIsTheHomeFolder() {
    Path home = Path.of(System.getProperty("user.home"));

    assertThat(LocalPaths.parse("~")).isEqualTo(home);
    assertThat(LocalPaths.of(Path.of("~/wh"))).isEqualTo(home.resolve("wh"));
  }

  @ParameterizedTest
  @CsvSource({
    "s3://lake, scheme s3",
    "' GS://lake', scheme GS",
    "dbfs:/mnt, scheme dbfs",
    "s3://, scheme s3",
    "file://server/share, three slashes",
    "file:wh, three slashes",
    "file:///100%, %25",
    "~ann/wh, not expanded",
    "$HOME/wh, not expanded",
    "${lake}/wh, not expanded"
  })
  void theseAreRefused(String text, String reason) {
    assertThatThrownBy(() -> LocalPaths.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(reason);
  }
}
