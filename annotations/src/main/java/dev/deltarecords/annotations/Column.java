package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says more about the column or struct field of a record component. A component needs it only to
 * depart from what its name and Java type imply.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
// FIELD lets the compiler point at an argument. METHOD copies it to the public accessor, where
// Gradle sees a change to another module's record. Neither makes it legal off a component.
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface Column {
  /** The exact name; by default the component's, spelled as {@link DeltaSchema#naming()} says. */
  String name() default "";

  /** The comment. */
  String comment() default "";

  /**
   * {@code false} for {@code NOT NULL}. When this is left out, a column follows its Java type and
   * nullness annotations, and a struct field is nullable.
   */
  boolean nullable() default true;

  /** The number of digits of a {@code BigDecimal}, from 1 to 38. It applies inside collections. */
  int precision() default 0;

  /** How many of a {@code BigDecimal}'s digits follow the point. */
  int scale() default 0;

  /**
   * The type in Spark DDL, such as {@code VARIANT}, {@code VARCHAR(10)} or {@code MAP<DECIMAL(4,2),
   * DECIMAL(20,6)>}, for what the Java type leaves open. It must not contradict the Java type.
   */
  String type() default "";

  /**
   * The name that the catalog has for this column or field, which a sync then renames. It needs
   * column mapping, and may stay in place afterwards.
   */
  String renamedFrom() default "";

  /** A SQL expression for rows that are written without this column: {@code 'new'}, {@code 0}. */
  String defaultValue() default "";

  /** A SQL expression over other columns that computes this one. Fixed once the table exists. */
  String generatedAs() default "";

  /**
   * A SQL expression that gives existing rows a value: {@code true}, {@code lower(email)}. It runs
   * when the column is added, and on the nulls of a column that becomes {@code NOT NULL}. It reads
   * columns as they are before the sync, {@link DeltaTable#dropped() dropped} ones too. It may stay
   * in place afterwards.
   */
  String backfill() default "";

  /**
   * The column's old type, in Spark DDL. Whenever the live column has this type, a sync converts it
   * with {@link #convertedBy()}. It needs column mapping and a {@link DeltaSchema#revision()}, and
   * may stay in place afterwards.
   */
  String convertedFrom() default "";

  /**
   * A SQL expression that computes the new value from the old, such as {@code CAST(zip AS STRING)}.
   * If a value would fail or become null, nothing changes.
   */
  String convertedBy() default "";

  /**
   * Whether a CHECK holds this enum's column to the enum's constants. It is named {@code
   * <column>_enum}.
   */
  boolean checkEnum() default false;
}
