package dev.deltarecords.domain.type;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnPathTest {
  private final ColumnPath path = ColumnPath.of("home", "geo", "lat");

  @Test
  void aPathNamesItsColumnAndItsLastField() {
    assertThat(List.of(path.column(), path.name(), path.toString()))
        .containsExactly("home", "lat", "home.geo.lat");
    assertThat(ColumnPath.of("home").child("geo").child("lon").sibling("lat")).isEqualTo(path);
    assertThatIllegalArgumentException().isThrownBy(ColumnPath::of);
  }

  @Test
  void aRenameReachesThePathsAtAndBelowIt() {
    assertThat(path.afterRename(ColumnPath.of("HOME", "geo"), "at")).hasToString("home.at.lat");
    assertThat(path.afterRename(path, "y")).hasToString("home.geo.y");
    assertThat(path.afterRename(ColumnPath.of("home", "zip"), "at")).isEqualTo(path);
    assertThat(path.afterRename(path.child("deg"), "at")).isEqualTo(path);
  }
}
