package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows what the comparison calls a break, and what it lets through. */
class ApiComparisonTest {
  @TempDir Path scratch;

  private Path jar(String declaration) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "api");
    Path source =
        Files.writeString(
            folder.resolve("A.java"),
            "package p; import java.util.*; import java.lang.annotation.*; import dev.deltarecords.domain.*; public "
                + declaration);
    Release.compile(List.of(source), System.getProperty("java.class.path"), folder);
    return ApiComparison.jar(folder, scratch);
  }

  private List<String> breaks(String before, String after) throws IOException {
    return ApiComparison.breaks(jar(before), List.of(jar(after)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class A { protected void m() {} }           | class A {}                                   | METHOD_REMOVED
      class A { public class B {} }               | class A { class B {} }                       | A$B
      class A { public void m() {} }              | class A { @Internal public void m() {} }     | METHOD_REMOVED
      record A(int x) {}                          | record A(int x, int y) {}                    | CONSTRUCTOR_REMOVED
      record A(int x) {}                          | record A(int x, int y) { public A(int x) { this(x, 0); } } | [x] is now [x, y]
      record A(int x, int y) {}                   | record A(int y, int x) {}                    | [x, y] is now [y, x]
      interface A {}                              | interface A { void m(); }                    | METHOD_ADDED_TO_INTERFACE
      abstract class A extends Number {}          | abstract class A extends Number { public abstract void m(); } | ABSTRACT
          abstract class A {}                         | abstract class A extends Number {}           | ABSTRACT
          interface A { List<Long> m(); }             | interface A { List<Byte> m(); }              | generics
      interface A { void m(); }                   | interface A { void m() throws Exception; }   | CHECKED_EXCEPTION
      interface A {}                              | sealed interface A { enum B implements A {} }| now sealed
      interface A extends Cloneable {}            | interface A {}                               | INTERFACE_REMOVED
      interface A { int N = 1; }                  | interface A { int N = 2; }                   | 1 is now 2
      enum A { X, Y }                             | enum A { X }                                 | FIELD_REMOVED
      @interface A {}                             | @interface A { int n(); }                    | A.n
      @interface A { int n() default 1; }         | @interface A { int n() default 2; }          | 1 is now 2
      @interface A { int n() default 1; }         | @interface A { int n(); }                    | 1 is now missing
      @Target(ElementType.TYPE) @interface A {}   | @Target(ElementType.FIELD) @interface A {}   | @Target
      """)
  void aBreakIsNamed(String before, String after, String message) throws IOException {
    assertThat(breaks(before, after)).anySatisfy(found -> assertThat(found).contains(message));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class A { void m() {} }                         | class A { public void n() {} }
      interface A {}                                  | interface A { default void m() {} }
      class A { @Internal public void m() {} }        | class A {}
      class A { A(int x) {} }                         | class A { A(long x) {} }
      enum A { X }                                    | enum A { W, X }
      @interface A {}                                 | @interface A { int n() default 1; }
      sealed interface A { enum B implements A {} }   | sealed interface A { int ordinal(); enum B implements A {} enum C implements A {} }
      """)
  void growthIsAllowed(String before, String after) throws IOException {
    assertThat(breaks(before, after)).isEmpty();
  }
}
