package dev.deltarecords.domain.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ScalarType;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColumnSettingTest {
  /** Generated code calls the method by this name. */
  @ParameterizedTest
  @EnumSource
  void aSettingNamesTheMethodsOfColumnThatSetAndGetIt(ColumnSetting setting)
      throws ReflectiveOperationException {
    Column plain = Column.of("a", ScalarType.INT);
    Column set = setting.set(plain, "1");
    assertThat(Column.class.getMethod(setting.witherName(), String.class).invoke(plain, "1"))
        .isEqualTo(set);
    assertThat(Column.class.getMethod(setting.argument()).invoke(set)).isEqualTo("1");
    assertThat(List.of(setting.of(plain), setting.of(set))).containsExactly("", "1");
  }
}
