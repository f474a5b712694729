package dev.deltarecords.domain.internal.expression;

import static dev.deltarecords.domain.testing.Notation.observed;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
  private static final Table TABLE =
      observed(
          "a INT; b INT; c INT; date DATE; at TIMESTAMP; v VARIANT; l ARRAY<STRUCT<n: INT>>; m MAP<STRING, INT>; s STRUCT<value: INT, unit: STRING, l: ARRAY<STRUCT<n: INT>>>");

  /**
   * Writes a tree in prefix form. A name that is no column ends in {@code !}, and one that may be a
   * keyword in {@code ?}.
   */
  private static String show(Node node) {
    if (node instanceof Node.Literal literal) {
      return "<" + literal.sql() + ">";
    }
    if (node instanceof Node.Variable variable) {
      return "$" + variable.name();
    }
    if (node instanceof Node.Reference name) {
      return name.path() + (!name.certain() ? "?" : name.type().isEmpty() ? "!" : "");
    }
    return Stream.concat(Stream.of(head(node)), node.children().stream().map(ExpressionTest::show))
        .collect(joining(" ", "(", ")"));
  }

  private static String head(Node node) {
    if (node instanceof Node.Operation operation) {
      return operation.operator();
    }
    if (node instanceof Node.Call call) {
      return call.function() + "()";
    }
    if (node instanceof Node.Cast cast) {
      return (cast.lenient() ? "try " : "as ") + cast.type();
    }
    if (node instanceof Node.Field field) {
      return "." + field.name();
    }
    if (node instanceof Node.VariantPath path) {
      return ":" + path.path();
    }
    if (node instanceof Node.Lambda lambda) {
      return lambda.parameters().toString();
    }
    if (node instanceof Node.Case choice) {
      return choice.subject().isPresent() ? "switch" : "case";
    }
    return "{" + ((Node.Opaque) node).sql() + "}";
  }

  private static Node tree(String sql) {
    return Expression.parse(sql, TABLE).tree();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '§',
      textBlock =
          """
      a OR b AND NOT c OR !a        ; (or a (and b (not c)) (not a))
      a + b * c - 1                 ; (- (+ a (* b c)) <1>)
      (a + b) DIV -c % ~a           ; (% (div (+ a b) (- c)) (~ a))
      a | b ^ c & 1 << 2 >>> 3      ; (| a (^ b (& c (>>> (<< <1> <2>) <3>))))
      a || b <=> c                  ; (<=> (|| a b) c)
      a <= b != c                   ; (!= (<= a b) c)
      a NOT BETWEEN 1 AND b AND c   ; (and (not (between a <1> b)) c)
      a IS NOT NULL                 ; (not (is null a))
      a IS DISTINCT FROM b + 1      ; (is distinct from a (+ b <1>))
      a IN (1, b)                   ; (in a <1> b)
      a REGEXP b OR a RLIKE c       ; (or (rlike a b) (rlike a c))
      a ILIKE b ESCAPE '!'          ; (ilike a b <'!'>)
      a LIKE (b)                    ; (like a b)
      a LIKE ALL (b, c)             ; (like all a b c)
      a LIKE SOME (b)               ; (like any a b)
      a COLLATE utf8_lcase          ; (collate() a <'utf8_lcase'>)
      (a, b)                        ; (struct() a b)
      struct(a AS x, b)             ; (struct() (as a <'x'>) b)
      CASE a WHEN 1 THEN b END      ; (switch a <1> b)
      CASE WHEN a THEN 1 WHEN b THEN 2 ELSE c END ; (case a <1> b <2> c)
      """)
  void operatorsBindAsTheyDoInSpark(String sql, String expected) {
    assertThat(show(tree(sql))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1",
        "1.5e-3",
        ".5BD",
        "10L",
        "NULL",
        "true",
        "'a' \"b\"",
        "r'\\'",
        "DATE '2020-01-01'",
        "X'ff'",
        "INTERVAL 1 DAY",
        "INTERVAL -1 DAY 2 HOURS",
        "INTERVAL '1-2' YEAR TO MONTH",
        "INTERVAL '1 day'"
      })
  void aConstantIsOneNode(String sql) {
    assertThat(tree(sql)).isEqualTo(new Node.Literal(sql));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '§',
      textBlock =
          """
      NOW()                             ; (now())
      my.Fn(a, b)                       ; (my.fn() a b)
      CAST(at AS DATE)                  ; (as DATE at)
      TRY_CAST(a AS DECIMAL(9, 2))      ; (try DECIMAL(9, 2) a)
      l::ARRAY<STRUCT<a: INT>> > b      ; (> (as ARRAY<STRUCT<a: INT>> l) b)
      m::MAP<INT, INT>                  ; (as MAP<INT, INT> m)
      s::STRUCT<a: INT>                 ; (as STRUCT<a: INT> s)
      a::INTERVAL DAY TO SECOND         ; (as INTERVAL DAY TO SECOND a)
      extract(year FROM at)             ; (extract() <'year'> at)
      dateadd(DAY, abs(a), at)          ; (dateadd() <'DAY'> (abs() a) at)
      datediff(day, at)                 ; (datediff() day? at)
      dateadd(a, b, at)                 ; (dateadd() a b at)
      position(a IN b)                  ; (position() a b)
      position(a OR b, c)               ; (position() (or a b) c)
      substring(a FROM 2 FOR 3)         ; (substring() a <2> <3>)
      overlay(a PLACING b FROM 2)       ; (overlay() a b <2>)
      trim(a)                           ; (trim() a)
      trim('x' FROM a)                  ; (trim() <'x'> a)
      trim(LEADING FROM a)              ; (ltrim() a)
      trim(TRAILING b FROM a)           ; (rtrim() b a)
      """)
  void keywordsAndTypesInACallAreNotNames(String sql, String expected) {
    assertThat(show(tree(sql))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '§',
      textBlock =
          """
      `A` + nope + 1st                  ; (+ (+ A nope!) 1st!)
      date > current_date               ; (> date current_date?)
      interval - 1                      ; (- interval! <1>)
      abs(day) + (a, day, b)            ; (+ (abs() day!) (struct() a day! b))
      s.value + s.nope.x                ; (+ s.value s.nope.x!)
      m.value                           ; (.value m)
      s.l.n                             ; (.n s.l)
      l[a].n                            ; (.n ([] l a))
      v:a.b[0].c::int                   ; (as int (:a.b[0].c v))
      exists(l, A -> a.n > b) AND a     ; (and (exists() l ([A] (> (.n $a) b))) a)
      f((a, b) -> g(c -> a + c), c)     ; (f() ([a, b] (g() ([c] (+ $a $c)))) c)
      """)
  void aNameIsResolvedByScopeAndType(String sql, String expected) {
    assertThat(show(tree(sql))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '§',
      textBlock =
          """
      a NOT                             ; ({a NOT} a NOT?)
      a IS b                            ; ({a IS b} a IS? b)
      a IN b                            ; ({a IN b} a IN? b)
      a BETWEEN b c                     ; ({a BETWEEN b c} a BETWEEN? b c)
      a + (b                            ; ({a + (b} a b)
      a +                               ; ({a +} a)
      a + (b @ l.n) + c                 ; (+ (+ a ({b @ l.n} b l)) c)
      a IN (b @ s.unit)                 ; (in a ({b @ s.unit} b s.unit))
      1 + f(x => b)                     ; (+ <1> ({f(x => b)} x! b))
      CAST(a INT)                       ; ({CAST(a INT)} a INT!)
      a::INTERVAL b                     ; ({a::INTERVAL b} a INTERVAL? b)
      a::ARRAY<INT                      ; ({a::ARRAY<INT} a ARRAY? INT!)
      trim(a b FROM c)                  ; ({trim(a b FROM c)} a b FROM? c)
      CASE WHEN a b END                 ; ({CASE WHEN a b END} CASE? WHEN? a b END?)
      CASE a b THEN c END               ; ({CASE a b THEN c END} CASE? a b THEN? c END?)
      CASE WHEN a THEN b                ; ({CASE WHEN a THEN b} CASE? WHEN? a THEN? b)
      @ f(x -> x, (y, z) -> a)          ; ({@ f(x -> x, (y, z) -> a)} x? x? y? z? a)
      @ CAST(a AS T(9) U) + b           ; ({@ CAST(a AS T(9) U) + b} a AS? U? b)
      @ extract(dow FROM a) COLLATE x   ; ({@ extract(dow FROM a) COLLATE x} dow? FROM? a COLLATE? x?)
      @ DATE '2020-01-01' `end`         ; ({@ DATE '2020-01-01' `end`} end!)
      """)
  void unknownSyntaxIsKeptUpToTheNearestBracketsWithItsNames(String sql, String expected) {
    assertThat(show(tree(sql))).isEqualTo(expected);
  }

  @Test
  void anExpressionTooDeepForTheStackIsOpaqueAndKeepsItsNames() {
    assertThat(tree("(".repeat(99) + "a" + ")".repeat(99))).isInstanceOf(Node.Reference.class);
    assertThat(tree("(".repeat(100) + "a" + ")".repeat(100))).isInstanceOf(Node.Opaque.class);
    assertThat(tree("a" + " + (1)".repeat(199))).isInstanceOf(Node.Operation.class);
    assertThat(tree("a" + " + 1".repeat(200))).isInstanceOf(Node.Opaque.class);
    assertThat(List.of("NOT ".repeat(5_000) + "a", "- ".repeat(5_000) + "a"))
        .allMatch(sql -> Expression.parse(sql, TABLE).uses(ColumnPath.of("a")));
  }

  @Test
  void anyTextIsReadAndEqualsItselfRespaced() {
    List<String> pieces =
        List.of(
            "a s.l ( ) ( ) [ ] , . : :: -> < > - 1 'x' case when then end as from in not is like interval day cast trim extract"
                .split(" "));
    Random random = new Random(11);
    for (int i = 0; i < 500; i++) {
      List<String> words =
          random.ints(1 + random.nextInt(8), 0, pieces.size()).mapToObj(pieces::get).toList();
      String sql = String.join(" ", words);
      assertThat(Expression.parse(sql, TABLE).references())
          .as(sql)
          .allMatch(name -> sql.contains(name.path().column()));
      assertThat(Expression.same(sql, String.join("\n ", words))).as(sql).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      CAST(at AS DATE)       | date        | false
      CAST(date AS DATE)     | date        | true
      s.unit                 | s.value     | false
      s.unit                 | S           | true
      s IS NULL              | s.value     | true
      m.unit                 | m.value     | true
      l[0].n                 | l.element.n | true
      exists(l, a -> a.n)    | a           | false
      v:a                    | a           | false
      f(x => a)              | a           | true
      """)
  void anExpressionUsesOnlyWhatItReads(String sql, String path, boolean used) {
    assertThat(Expression.parse(sql, TABLE).uses(ColumnPath.of(path.split("\\.")))).isEqualTo(used);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v:Code       | v:code       | false
      v:a.Code     | v:a.code     | false
      v:a[0].Code  | v:a[0].code  | false
      V:a::INT     | v:a::int     | true
      s.Unit       | s.unit       | true
      @ v:Code     | @ v:code     | false
      @ v:a.Code   | @ v:a.code   | false
      @ v:a[0].B   | @ v:a[0].b   | false
      @ V:a::INT   | @ v:a::int   | true
      @ s.Unit     | @ s.unit     | true
      """)
  void caseCountsOnlyInAVariantPath(String left, String right, boolean same) {
    assertThat(Expression.same(left, right)).isEqualTo(same);
  }
}
