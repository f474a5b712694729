package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class CapabilityTest {
  /** A contract test that leaves some capabilities out, as an older one does with newer ones. */
  private static final class Older extends BackendContract {
    @Override
    protected Engine openEngine() {
      throw new IllegalStateException("opened");
    }

    @Override
    protected SchemaName schema() {
      return SchemaName.parse("dev.s");
    }

    @Override
    protected Set<Capability> capabilitiesToTest() {
      return EnumSet.complementOf(EnumSet.of(Capability.TAGS, Capability.LISTING));
    }
  }

  @Test
  void theTestOfACapabilityThatWasNotAskedForIsSkipped() {
    Older older = new Older();
    assertThatThrownBy(older::reconcilesTags)
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContainingAll("TAGS", "capabilitiesToTest()");
    assertThatThrownBy(older::tagsBelongToTheirColumn).isInstanceOf(TestAbortedException.class);
    assertThatThrownBy(older::listsTables).isInstanceOf(TestAbortedException.class);
    assertThatThrownBy(older::managesKeys).hasMessage("opened");
  }

  /** One more here would be demanded of every backend that has never heard of it. */
  @Test
  void theCapabilitiesThatAreTestedUnaskedAreAClosedList() {
    assertThat(Capability.firstRelease()).hasSize(13);
  }
}
