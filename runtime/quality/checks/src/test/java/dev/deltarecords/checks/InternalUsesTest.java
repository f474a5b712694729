package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps down how much each module knows of the others' insides. */
class InternalUsesTest {
  private static final Pattern INTERNAL_IMPORT =
      Pattern.compile("(?m)^import (?:static )?dev\\.deltarecords\\.(\\w+)\\.internal\\.");

  @Test
  void aModuleUsesJustTheInternalClassesThatAreListed() throws IOException {
    List<String> used =
        Product.CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(InternalUsesTest::entersAnotherModule)
            .map(
                use ->
                    module(use.getOriginClass())
                        + " -> "
                        + name(use.getTargetClass()).replaceFirst("\\$.*", ""))
            .distinct()
            .sorted()
            .toList();

    assertThat(String.join("\n", used) + "\n")
        .isEqualToNormalizingNewlines(
            Files.readString(Path.of("src/test/resources/internal-uses.txt")));
  }

  @Test
  void thereAreAtMost120SuchImports() throws IOException {
    long imports = 0;
    for (Path module : Product.MODULES) {
      String own = module.getFileName().toString().replace("-", "");
      try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          imports +=
              INTERNAL_IMPORT
                  .matcher(Files.readString(file))
                  .results()
                  .filter(found -> !found.group(1).equals(own))
                  .count();
        }
      }
    }
    assertThat(imports).isBetween(1L, 120L);
  }

  private static boolean entersAnotherModule(Dependency use) {
    JavaClass target = use.getTargetClass();
    return target.getPackageName().matches("dev\\.deltarecords\\.\\w+\\.internal.*")
        && !module(target).equals(module(use.getOriginClass()));
  }

  private static String module(JavaClass type) {
    return name(type).split("\\.", 2)[0];
  }

  private static String name(JavaClass type) {
    return type.getBaseComponentType().getName().substring("dev.deltarecords.".length());
  }
}
