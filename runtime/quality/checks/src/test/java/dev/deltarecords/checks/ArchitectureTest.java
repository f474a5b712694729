package dev.deltarecords.checks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the other modules' classes from their build folders, so this module is built last. */
class ArchitectureTest {
  private static final String OURS = "dev.deltarecords.";
  private static final JavaClasses product = Product.CLASSES;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      annotations |
      domain      |
      lineage     |
      processor   | annotations domain
      engine      | domain
      testkit     | domain engine
      sql         | domain engine
      memory      | domain engine sql
      local       | domain engine sql
      s3          | domain engine local
          databricks  | domain engine sql
      spark       | domain engine sql
      impact      | domain engine lineage
      commands    | annotations domain engine sql memory local s3 databricks lineage impact
      cli         | domain engine commands
      mavenplugin | commands
      """)
  void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
    List<String> modules =
        List.of((module + " " + requireNonNullElse(allowed, module)).split(" ", -1));
    noClasses()
        .that()
        .resideInAPackage(OURS + module + "..")
        .should()
        .dependOnClassesThat(
            describe(
                "are in another module",
                used ->
                    used.getName().startsWith(OURS)
                        && modules.stream()
                            .noneMatch(name -> used.getName().startsWith(OURS + name + "."))))
        .check(product);
  }

  @ParameterizedTest
  @CsvSource({
    "io.delta.kernel.., dev.deltarecords.local.internal",
    "software.amazon.., dev.deltarecords.s3",
    "org.apache.spark.., dev.deltarecords.spark..",
    "com.databricks.., dev.deltarecords.databricks..",
    "java.sql.., dev.deltarecords.databricks..",
    "picocli.., dev.deltarecords.cli.internal.front",
    "javax.lang.model.type.., dev.deltarecords.processor.internal.compiler",
    "javax.lang.model.util.., dev.deltarecords.processor.internal.compiler"
  })
  void aLibraryStaysInItsPlace(String library, String place) {
    noClasses()
        .that()
        .resideOutsideOfPackage(place)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(product);
  }

  @Test
  void theDomainDoesNoIoAndUsesNoLibrary() {
    classes()
        .that()
        .resideInAPackage(OURS + "domain..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            OURS + "domain..",
            "java.lang..",
            "java.util..",
            "java.math..",
            "java.time..",
            "java.nio.charset..",
            "org.jspecify..")
        .check(product);
  }

  /**
   * Without naming, reading or comparing a phase, no other code can tell where an action belongs.
   */
  @Test
  void onlyThePlanOrdersActions() {
    List<String> accesses =
        product.stream()
            .filter(type -> !type.getPackageName().startsWith(OURS + "domain."))
            .flatMap(type -> type.getAccessesFromSelf().stream())
            .filter(
                access ->
                    access.getTargetOwner().getName().equals(OURS + "domain.plan.Phase")
                        || (access.getTargetOwner().getPackageName().equals(OURS + "domain.plan")
                            && access.getName().matches("phase|sortKey")))
            .map(access -> access.getOriginOwner().getSimpleName() + " " + access.getName())
            .distinct()
            .toList();

    // These two pass an action's phase on to the property action that stands for it.
    assertThat(accesses)
        .filteredOn(access -> !access.contains(" BOOKKEEPING_"))
        .containsOnly("Ddl phase", "PropertyActions phase");
  }

  @Test
  void nothingDependsOnTheDefaultLocale() {
    noClasses()
        .should()
        .callMethod(String.class, "toLowerCase")
        .orShould()
        .callMethod(String.class, "toUpperCase")
        .orShould()
        .callMethod(String.class, "getBytes")
        .check(product);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(product.stream().map(JavaClass::getPackage).distinct())
        .allSatisfy(
            pack ->
                assertThat(pack.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                    .as(pack.getName())
                    .isTrue());
  }

  @Test
  void thePublicApiShowsNothingInternal() {
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : product) {
      if (isApi(type)) {
        type.getAllRawInterfaces().stream()
            .filter(ArchitectureTest::isInternal)
            .forEach(used -> leaks.add(type.getName()));
        type.getMembers().stream()
            .filter(
                member ->
                    isVisible(member)
                        && member.getAllInvolvedRawTypes().stream()
                            .anyMatch(ArchitectureTest::isInternal))
            .forEach(member -> leaks.add(member.getFullName()));
      }
    }
    assertThat(leaks).isEmpty();
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && !isInternal(type)
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        || (member.getModifiers().contains(JavaModifier.PROTECTED)
            && !member.getOwner().getModifiers().contains(JavaModifier.FINAL));
  }

  private static boolean isInternal(JavaClass type) {
    return type.getName().contains(".internal.");
  }
}
