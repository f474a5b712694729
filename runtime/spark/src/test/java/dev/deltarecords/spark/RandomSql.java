package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws expressions and rows. Most operands have a fitting type, and a few have any. */
final class RandomSql {
  /** A line holds a column, its type, and the values that rows draw from besides null. */
  private static final List<List<String>> TABLE =
      lines(
          """
      b BOOLEAN ; true ; false
      y TINYINT ; 0 ; 1 ; -1 ; 3 ; 127 ; -128
      h SMALLINT ; 0 ; 2 ; -7 ; 255 ; 32767 ; -32768
      i INT ; 0 ; 1 ; -1 ; 2 ; -3 ; 5 ; 25 ; 16777217 ; 2147483647 ; -2147483648
      l BIGINT ; 0 ; -1 ; 4 ; 1600000000 ; 9007199254740993 ; 9223372036854775807 ; -9223372036854775808
      f FLOAT ; 0 ; '-0.0' ; 0.1 ; -2.5 ; 1.005 ; 16777216 ; 2147483648 ; 3.4e38 ; 1e-45 ; 'NaN' ; 'inf'
      d DOUBLE ; 0 ; '-0.0' ; 0.1 ; 2.5 ; -0.5 ; 1.005 ; 127.9 ; -2147483648.5 ; 9223372036854775807 ; 1e7 ; 1.7e308 ; 4.9e-324 ; 'NaN' ; '-inf'
      n DECIMAL(5,2) ; 0 ; 1 ; 0.05 ; -2.5 ; 12.35 ; 999.99 ; -999.99
      w DECIMAL(38,0) ; 0 ; 3 ; -9223372036854775809 ; 99999999999999999999999999999999999999
      p DECIMAL(38,30) ; 0 ; 1 ; 1e-30BD ; -0.5 ; 1.000000000000000000000000000001 ; 99999999.999999999999999999999999999999
      s STRING ; '' ; ' ' ; 'a' ; 'abc' ; 'aaa' ; ' A b ' ; 'a,b,,c' ; 'a%_b' ; 'a\\nb' ; 'Straße İi' ; 'ΟΔΟΣ ΣΑ' ; '😀a😀' ; '\\uFFFD' ; '1' ; '-2' ; 'true'
      t STRING ; '0' ; ' 12\\t' ; '+5' ; '-' ; '1.5' ; '1e2' ; '.5' ; '1d' ; '128' ; '9223372036854775808' ; 'nan' ; '-Infinity' ; '٣' ; '0x1p3' ; ' Y' ; 'no' ; '0e50' ; '1\\u007F'
      u STRING ; '2020-02-29' ; '2021-02-29' ; '2020' ; '2020-1' ; ' 1582-10-10 ' ; '2020-1-2 3:4' ; '2020-01-02T03:04:05.1234567Z' ; '2020-01-02 23:59:59-08:00' ; '2020-01-02 24:00:00' ; '2020-01-02 x' ; '20200102' ; '2020/01/02' ; '-0044-03-15' ; '20-01-02' ; '2020-01-' ; 'x' ; ''
      bytes BINARY ; X'' ; X'61' ; X'C3A9' ; X'FF' ; X'7F80'
      dt DATE ; '1970-01-01' ; '2020-02-29' ; '2021-01-03' ; '2024-12-31' ; '1582-10-10' ; '0001-01-01' ; '9999-12-31' ; '-0044-03-15'
      ts TIMESTAMP ; '1970-01-01' ; '1969-12-31 23:59:59.999999' ; '2020-02-29 12:30:45.12' ; '2021-03-31 00:00:00.000001' ; '1500-03-01 01:02:03' ; '0001-01-01' ; '9999-12-31 23:59:59.999999'
      nt TIMESTAMP_NTZ ; '1970-01-01' ; '2020-02-29 12:30:45.12' ; '1883-11-18 13:07:00.5'
      ints ARRAY<INT> ; array() ; array(1) ; array(3, NULL, 2147483647)
      texts ARRAY<STRING> ; array() ; array('a', NULL, '1')
      m MAP<STRING,INT> ; map() ; map('a', 1, '1', NULL, 'abc', 3)
      st STRUCT<x:INT,z:STRING> ; struct(1, 'a') ; struct(NULL, NULL)
      """);

  /**
   * In the forms of each sort, {@code #X} is an operand of the sort X, and {@code {a,b}} a choice.
   */
  private static final List<List<String>> LEAVES =
      lines(
          """
      B ; b ; b ; {true,false}
      I ; {y,h,i,l} ; {y,h,i,st.x} ; {0,1,2,3,-1,-2,10,1Y,7S,3L,2147483647,-2147483648,3000000000}
      N ; #I ; #I ; {f,d,n,w,p} ; {f,d,n,w,p} ; {0.0,0.5,2.50,-1.5,1e2,1.5F,-0.0D,1e3BD,.001,12345678901234567890.5,0.000000000000000000000000000007}
      S ; {s,t,u} ; {s,t,st.z} ; {'','a','A',' ','aa','1','é','😀','it''s','a' 'b',r'a\\b',"q",'\\t'}
      D ; {dt,ts,nt} ; {dt,ts,nt} ; {dt,ts,u} ; {DATE '2020-02-29',TIMESTAMP '2020-02-29 12:30:45.12',TIMESTAMP_NTZ '1970-01-01 00:00:00','2020-03-01'}
      C ; {ints,texts,m,st}
      A ; #B ; #I ; #N ; #N ; #S ; #S ; #D ; #D ; #C ; NULL ; {bytes,X'61'}
      """);

  private static final List<List<String>> FORMS =
      lines(
          """
      B ; #N {=,!=,<,<=,>,>=,<=>} #N ; #S {==,<>,<,>=} #S ; #D {=,<,!>,!<,<=>} #D ; #A {=,<} #A ; #B {AND,OR} #B ; #B AND #B OR #B ; NOT #B
      B ; #A IS {,NOT} NULL ; #B IS {,NOT} {TRUE,FALSE,UNKNOWN} ; #N IS {,NOT} DISTINCT FROM #N ; {isnull,isnotnull}(#A) ; isnan(#N)
      B ; #N {,NOT} BETWEEN #N AND #N ; #D BETWEEN #D AND #D ; #N {,NOT} IN (#N, #N) ; #S IN (#S, 'a', NULL) ; #A IN (#A, #A) ; #I IN (1, 2, 3)
      B ; #S {,NOT} {LIKE,ILIKE} {'a%','%B%','_','_a_','a\\\\%%','%','','a_b','%ß%','.*'} ; #S LIKE 'a!%!_b' ESCAPE '!' ; #S RLIKE {'^a+$','[0-9]','^.a','b$'}
      B ; {startswith,endswith,contains}(#S, #S) ; array_contains(ints, #N) ; array_contains(texts, #S) ; {CAST,TRY_CAST}(#A AS BOOLEAN) ; regexp_like(#S, 'a|1')
      I ; #I {+,-,*,%,div,&,|,^} #I ; {-,+} #I ; {abs,floor,ceil}(#I) ; pmod(#I, #I) ; {CAST,TRY_CAST}(#A AS {TINYINT,SMALLINT,INT,BIGINT}) ; {int,bigint,tinyint}(#N)
      I ; {length,char_length,len}(#S) ; {instr,locate}(#S, #S) ; position(#S IN #S) ; {size,cardinality,array_size}(#C) ; ints[#I] ; m[#S] ; m.a ; element_at(ints, #I) ; element_at(m, #S)
      I ; {year,quarter,month,day,dayofmonth,dayofweek,weekday,dayofyear,weekofyear,hour,minute,second}(#D) ; {datediff,date_diff}(#D, #D)
      I ; extract({YEAR,quarter,months,WEEK,day,dow,doy,hour,minute} FROM #D) ; date_part({'year','HOUR'}, #D)
      N ; #I ; #N {+,-,*} #N ; #N {+,-,*} #N ; #N {/,%,div} #N ; #N / #N ; #A {+,-,*,/,%,div} #A ; {-,+} #N ; {abs,floor,ceil,round,bround,sign,sqrt,exp,ln,log10}(#N)
      N ; {round,bround}(#N, {0,1,2,-1,-2,-9,20}) ; {pow,mod}(#N, #N) ; {greatest,least}(#N, #N, #N) ; {coalesce,nvl,nullif,ifnull}(#N, #N) ; if(#B, #N, #N) ; extract(second FROM #D)
      N ; {CAST,TRY_CAST}(#A AS {FLOAT,DOUBLE,DECIMAL}) ; {CAST,TRY_CAST}(#A AS DECIMAL({4,20,38}, {0,1,4})) ; CASE WHEN #B THEN #N WHEN #B THEN #N END ; #N::double
      S ; {upper,lower,trim,ltrim,rtrim}(#S) ; trim({BOTH,LEADING,TRAILING} #S FROM #S) ; {trim,ltrim}(#S, #S) ; {substring,substr}(#S, #I, #I) ; substring(#S FROM #I) ; {left,right}(#S, #I)
      S ; substring_index(#S, {'a','aa',' ','','😀',s}, #I) ; concat(#S, #A) ; #S || #S ; concat_ws(#S, #A, #S) ; replace(#S, #S, #S) ; replace(#S, #S) ; {lpad,rpad}(#S, {y,0,2,7,-1}, #S) ; lpad(#S, 5)
      S ; {CAST,TRY_CAST}(#A AS STRING) ; string(#A) ; CAST(#A AS VARCHAR(2)) ; {greatest,least,coalesce,nullif}(#S, #S) ; CASE #N WHEN #N THEN #S ELSE #S END ; texts[#I] ; split(#S, {'a',' +','b*'})[{0,1}]
      S ; date_format(#D, {'yyyy-MM-dd','yyyyMM','yy/M/d H:m:s','HH:mm:ss.SSS','EEE MMM dd','EEEE MMMM','hh a','D Q','SSSSSS',"dd'T'HH"}) ; regexp_extract(#S, '(a)|([0-9]+)', {0,1,2}) ; regexp_replace(#S, {'a','(.)$','x*'}, {'','-','$1'})
      D ; {CAST,TRY_CAST}(#A AS {DATE,TIMESTAMP,TIMESTAMP_NTZ}) ; {CAST,TRY_CAST}(u AS {DATE,TIMESTAMP,TIMESTAMP_NTZ}) ; {date_add,date_sub,add_months}(#D, #I) ; dt {+,-} #I ; {to_date,to_timestamp,date,last_day}(#D)
      D ; #D {+,-} INTERVAL {1,-13,'2',400} {YEAR,MONTHS,DAY,HOURS,MINUTE,SECOND} ; INTERVAL {2 WEEKS,'3 days','1 hour'} + #D ; {greatest,coalesce}(#D, #D)
      D ; date_trunc({'YEAR','quarter','mm','week','day','hour','minute','second','millisecond'}, #D) ; trunc(#D, {'yyyy','quarter','MON','week'}) ; {to_date,to_timestamp}(u, {'yyyy-MM-dd','yyyyMMdd','yyyy/dd/MM','yyyy-MM-dd HH:mm:ss'})
      C ; array(#A, #A) ; array(#N, #N) ; map(#S, #A, #S, #A) ; map(#I, #N) ; named_struct('x', #A, 'z', #S) ; {array,map}() ; CAST(#C AS ARRAY<{STRING,TINYINT,DOUBLE}>) ; CAST(#C AS MAP<STRING, STRING>) ; CAST(#C AS STRUCT<a: BIGINT, c: INT>) ; coalesce(#C, #C)
      A ; #B ; #B ; #I ; #N ; #N ; #S ; #S ; #D ; #C ; {coalesce,greatest,nullif}(#A, #A) ; {if,nvl2}(#B, #A, #A) ; CASE #A WHEN #A THEN #A END ; #C[#A] ; CAST(#A AS BINARY)
      """);

  private static final Pattern CHOICE = Pattern.compile("\\{([^}]*)}");
  private static final Pattern OPERAND = Pattern.compile("#([A-Z])");

  static final List<Column> COLUMNS =
      TABLE.stream()
          .map(line -> line.get(0).split(" ", 2))
          .map(parts -> Column.of(parts[0], DataType.parse(parts[1])))
          .toList();

  private final Random random;

  RandomSql(long seed) {
    this.random = new Random(seed);
  }

  private static List<List<String>> lines(String text) {
    return text.lines().map(line -> List.of(line.split(" ; ", -1))).toList();
  }

  /** Returns a column's values, null among them, as SQL. */
  static List<String> valuesOf(int column) {
    return Stream.concat(Stream.of("NULL"), TABLE.get(column).stream().skip(1))
        .map(value -> "CAST(" + value + " AS " + COLUMNS.get(column).type().ddl() + ")")
        .toList();
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns an expression that is likely to be boolean. */
  String condition() {
    return draw("B", 1 + random.nextInt(2));
  }

  String expression() {
    return draw("A", 1 + random.nextInt(3));
  }

  /** Returns an expression in which a value stands for each column. */
  String constant() {
    return Pattern.compile("(?<![\\w.'\"\\\\])[a-z]+(?![\\w'\"(:])")
        .matcher(draw("A", random.nextInt(2)))
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    IntStream.range(0, COLUMNS.size())
                        .filter(i -> COLUMNS.get(i).name().equals(name.group()))
                        .mapToObj(i -> oneOf(valuesOf(i)))
                        .findFirst()
                        .orElse(name.group())));
  }

  private String draw(String sort, int depth) {
    List<String> forms =
        (depth == 0 ? LEAVES : FORMS)
            .stream()
                .filter(line -> line.get(0).equals(sort))
                .flatMap(line -> line.stream().skip(1))
                .toList();
    String form =
        CHOICE
            .matcher(oneOf(forms))
            .replaceAll(
                choice -> Matcher.quoteReplacement(oneOf(List.of(choice.group(1).split(",", -1)))));
    if (OPERAND.matcher(form).matches()) {
      return draw(form.substring(1), depth);
    }
    return OPERAND
        .matcher(form)
        .replaceAll(operand -> Matcher.quoteReplacement(operand(operand.group(1), depth - 1)));
  }

  private String operand(String sort, int depth) {
    int below = random.nextInt(4) == 0 ? 0 : depth;
    String sql = draw(random.nextInt(12) == 0 ? "A" : sort, below);
    return below == 0 ? sql : "(" + sql + ")";
  }
}
