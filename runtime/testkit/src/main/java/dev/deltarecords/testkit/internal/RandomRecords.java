package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Records with every Java type that can be a column, drawn from a seed. */
public final class RandomRecords {
  private static final List<String> TEXTS =
      List.of(
          "",
          " ",
          "plain",
          "it's \"quoted\" \\ ${x} ? ;",
          "two\nlines\t\0",
          "名前 😀",
          "x".repeat(100));
  private static final List<Double> DOUBLES =
      List.of(
          0.0, -1.5, 0.1, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE);
  private static final List<String> JSON =
      List.of(
          "null",
          "1",
          "-12.5",
          "\"é\"",
          "[]",
          "{\"a\":[1,true,null,{\"b\":\"c\"}],\"z\":12345678901234567890}");

  /** An enum, stored by name. */
  public enum Size {
    SMALL,
    LARGE
  }

  /** A generic struct. */
  public record Pair<A, B>(@Nullable A left, @Nullable B right) {}

  /** Embedded in {@link Everything}. */
  public record Times(
      @Nullable LocalDate day,
      @Nullable Instant at,
      @Nullable OffsetDateTime offset,
      @Nullable LocalDateTime local) {}

  /** The row of {@link #table}. Its arrays make {@code equals} useless, so compare its text. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Everything(
      long id,
      boolean flag,
      byte tiny,
      short small,
      int whole,
      float single,
      @Nullable Double real,
      @Nullable String text,
      @Nullable UUID uuid,
      @Nullable Size size,
      @Nullable String code,
      byte[] bytes,
      @Nullable BigDecimal price,
      @Nullable BigDecimal huge,
      Times times,
      @Nullable String json,
      Optional<String> maybe,
      OptionalInt maybeInt,
      OptionalLong maybeLong,
      OptionalDouble maybeDouble,
      int[] numbers,
      @Nullable Set<Size> sizes,
      @Nullable List<@Nullable Pair<Instant, List<Integer>>> pairs,
      @Nullable Map<String, @Nullable Pair<BigDecimal, String>> byName,
      @Nullable Map<LocalDate, List<Optional<Long>>> byDay) {
    /** Returns every value as text, with the entries of maps sorted. */
    public String describe() {
      String text = toString();
      for (Map<?, ?> entries : Arrays.<@Nullable Map<?, ?>>asList(byName, byDay)) {
        if (entries != null) {
          text = text.replace(entries.toString(), new TreeMap<>(entries).toString());
        }
      }
      return text.replaceAll("\\[[BI]@\\w+", "")
          + Arrays.toString(bytes)
          + Arrays.toString(numbers);
    }
  }

  /** The layout of {@link Everything}, as the processor would write it. */
  public static final String LAYOUT =
      Everything.class.getCanonicalName()
          + " id flag tiny small whole single real text uuid size code bytes price huge *times json maybe maybeInt maybeLong maybeDouble numbers sizes pairs byName byDay";

  private final Random random;

  /** Starts a sequence. */
  public RandomRecords(long seed) {
    this.random = new Random(seed);
  }

  /** Returns the table of {@link Everything}. */
  public static DesiredTable.Builder table(TableName name) {
    return table(name, ScalarType.VARIANT);
  }

  /** Returns that table with its JSON held in a type of the caller's choice. */
  public static DesiredTable.Builder table(TableName name, DataType json) {
    StructType columns =
        (StructType)
            DataType.parse(
                """
        STRUCT<id: BIGINT NOT NULL, flag: BOOLEAN NOT NULL, tiny: TINYINT NOT NULL, small: SMALLINT NOT NULL, whole: INT NOT NULL,
          single: FLOAT NOT NULL, real: DOUBLE, text: STRING, uuid: STRING, size: VARCHAR(5), code: CHAR(2), bytes: BINARY,
          price: DECIMAL(9,2), huge: DECIMAL(38,10), day: DATE, at: TIMESTAMP, offset: TIMESTAMP, local: TIMESTAMP_NTZ,
          json: VARIANT, maybe: STRING, maybe_int: INT, maybe_long: BIGINT, maybe_double: DOUBLE, numbers: ARRAY<INT>,
          sizes: ARRAY<STRING>, pairs: ARRAY<STRUCT<left: TIMESTAMP, right: ARRAY<INT>>>,
          by_name: MAP<STRING, STRUCT<left: DECIMAL(18,3), right: VARIANT>>, by_day: MAP<DATE, ARRAY<BIGINT>>>"""
                    .replace("VARIANT", json.ddl()));
    return DesiredTable.builder(name).columns(columns.fields().stream().map(Column::of).toList());
  }

  /** Draws rows with the ids from 0 up. */
  public List<Everything> rows(int count) {
    return LongStream.range(0, count).mapToObj(this::row).toList();
  }

  private Everything row(long id) {
    byte[] bytes = new byte[random.nextInt(4)];
    random.nextBytes(bytes);
    Map<String, @Nullable Pair<BigDecimal, String>> byName = new LinkedHashMap<>();
    Map<LocalDate, List<Optional<Long>>> byDay = new LinkedHashMap<>();
    List<@Nullable Pair<Instant, List<Integer>>> pairs = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      byName.put(pick(TEXTS), orNull(new Pair<>(orNull(decimal(59, 3)), orNull(pick(JSON)))));
      byDay.put(
          time().atOffset(ZoneOffset.UTC).toLocalDate(),
          List.of(Optional.empty(), Optional.of(random.nextLong())));
      pairs.add(
          orNull(
              new Pair<>(orNull(time()), orNull(random.ints(random.nextInt(3)).boxed().toList()))));
    }
    boolean present = random.nextBoolean();
    return new Everything(
        id,
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        pick(List.of(Integer.MIN_VALUE, random.nextInt())),
        pick(DOUBLES).floatValue(),
        orNull(pick(DOUBLES)),
        orNull(pick(TEXTS)),
        orNull(new UUID(random.nextLong(), random.nextLong())),
        orNull(pick(List.of(Size.values()))),
        orNull(pick(List.of("GB", "😀 "))),
        bytes,
        orNull(decimal(29, 2)),
        orNull(decimal(126, 10)),
        new Times(
            orNull(time().atOffset(ZoneOffset.UTC).toLocalDate()),
            orNull(time()),
            orNull(time().atOffset(ZoneOffset.UTC)),
            orNull(LocalDateTime.ofInstant(time(), ZoneOffset.UTC))),
        orNull(pick(JSON)),
        present ? Optional.of(pick(TEXTS)) : Optional.empty(),
        present ? OptionalInt.of(random.nextInt()) : OptionalInt.empty(),
        present ? OptionalLong.empty() : OptionalLong.of(Long.MIN_VALUE),
        present ? OptionalDouble.of(random.nextDouble()) : OptionalDouble.empty(),
        random.ints(random.nextInt(3)).toArray(),
        orNull(present ? Set.of(Size.LARGE) : Set.of()),
        orNull(pairs),
        orNull(byName),
        orNull(byDay));
  }

  private BigDecimal decimal(int bits, int scale) {
    BigDecimal number = new BigDecimal(new BigInteger(random.nextInt(bits + 1), random), scale);
    return random.nextBoolean() ? number : number.negate();
  }

  /** Between the years 1019 and 2920. */
  private Instant time() {
    return Instant.EPOCH.plus(
        random.nextLong(-30_000_000_000_000_000L, 30_000_000_000_000_000L), ChronoUnit.MICROS);
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private <T> @Nullable T orNull(T value) {
    return random.nextInt(4) == 0 ? null : value;
  }
}
