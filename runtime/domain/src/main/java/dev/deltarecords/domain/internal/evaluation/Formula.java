package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SQL expression that is analysed once and then evaluated on any number of rows. It gives what
 * Spark gives in ANSI mode and UTC, or throws {@link Unsupported}; it never guesses. It is
 * immutable, and threads may share it.
 *
 * <p>Values are {@code Boolean}, {@code Byte}, {@code Short}, {@code Integer}, {@code Long}, {@code
 * Float}, {@code Double}, {@code BigDecimal} at the type's scale, {@code String}, {@code byte[]},
 * {@code LocalDate}, {@code Instant} and {@code LocalDateTime} in whole microseconds, {@code List}
 * and {@code Map}. A struct is an {@code Object[]} in the order of its fields, and a variant is its
 * JSON text. A result may share arrays and collections with the row or with other results, so do
 * not change it.
 */
public final class Formula {
  /** Spark's analyser would certainly refuse the expression. */
  public static final class Invalid extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Invalid(String reason) {
      super(reason + ".");
    }
  }

  /** The expression, or a value that it met, is outside the subset. Spark may well accept it. */
  public static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsupported(String what) {
      super("Only Spark can evaluate " + what + ".");
    }
  }

  /** Spark would fail on this row, as on an overflow, a bad cast or a division by zero. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(String reason) {
      // No stack trace, since try_cast may meet one of these in every row.
      super(reason + ".", null, false, false);
    }
  }

  private final Term term;

  private Formula(Term term) {
    this.term = term;
  }

  /**
   * Analyses an expression over the given columns.
   *
   * @param clock read once, here: like one Spark statement, a formula has one current time
   * @throws Invalid if Spark would refuse it
   * @throws Unsupported if it is outside the subset
   */
  public static Formula of(String sql, List<Column> columns, Clock clock) {
    return new Formula(new Analyzer(sql, columns, clock.instant()).analyze());
  }

  /**
   * Returns the type of the result. Its struct fields are all nullable, and its text is {@code
   * STRING}. An untyped {@code NULL} has the opaque type {@code void}.
   */
  public DataType type() {
    return term.type().toDataType();
  }

  /**
   * Evaluates the expression on a row, whose values are in the order of the columns.
   *
   * @throws Failure if Spark would fail on this row
   * @throws Unsupported if Spark's answer for these values is not known exactly
   */
  public @Nullable Object evaluate(@Nullable Object[] row) {
    return term.on(row);
  }

  /**
   * Returns the formula whose results are converted for a column of the given type, as Spark does
   * when it stores them. A constant may also be text that reads as the type, as in {@code DATE
   * DEFAULT '2020-01-01'}.
   *
   * @throws Invalid if Spark would refuse the assignment
   * @throws Unsupported if the conversion is outside the subset
   */
  public Formula assignedTo(DataType type) {
    return new Formula(Assignment.of(term, type));
  }
}
