package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NullnessMarksTest {
  private static final String LIBRARIES =
      """
      enum When { ALWAYS, UNKNOWN, MAYBE, NEVER }
      @interface Nonnull { When when() default When.ALWAYS; }
      @interface NotNull { Class<?>[] groups() default {}; String[] profiles() default {}; String when() default ""; String message() default ""; }
      interface Create {}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''          | @Nonnull(when = When.ALWAYS)      | false
          ''          | @Nonnull(when = When.MAYBE)       | true
          ''          | @Nonnull(when = When.UNKNOWN)     | true
          ''          | @Nonnull(when = When.NEVER)       | true
          @NullMarked | @Nonnull(when = When.MAYBE)       | true
          ''          | @NotNull(message = "Say.")        | false
          ''          | @NotNull(groups = {})             | false
          ''          | @NotNull(groups = Create.class)   | true
          ''          | @NotNull(groups = Create.class) @Nullable | true
          @NullMarked | @NotNull(groups = Create.class)   | false
          ''          | @NotNull(groups = {Create.class, jakarta.validation.groups.Default.class}) | false
          ''          | @NotNull(profiles = "import")     | true
          ''          | @NotNull(when = "js:_this.paid")  | true
          """)
  void onlyAnAnnotationThatAlwaysAsksForAValueMakesAColumnNotNull(
      String onRecord, String onComponent, boolean nullable) {
    Compiled compiled =
        Compiled.of(
            Map.of(
                "jakarta/validation/groups/Default.java",
                    "package jakarta.validation.groups; public interface Default {}",
                "p/package-info.java", Fixtures.packageInfo("p", ""),
                "p/Records.java",
                    Fixtures.inPackage(
                        "p",
                        LIBRARIES
                            + onRecord
                            + " @DeltaTable record A("
                            + onComponent
                            + " String a) {}")));

    assertThat(compiled.table("A").columns().get(0).nullable()).isEqualTo(nullable);
  }
}
