package dev.deltarecords.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeedsTest {
  /** A target whose seeds are all refused would fuzz nothing but the first error. */
  @ParameterizedTest
  @EnumSource
  void eachTargetAcceptsASeedAndNoSeedIsAFinding(Target target) throws IOException {
    assertThat(Seeds.of(target)).filteredOn(target::read).isNotEmpty();
  }
}
