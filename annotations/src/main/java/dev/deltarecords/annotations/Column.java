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
// FIELD lets the compiler point at an argument; it does not make this legal outside records.
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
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
}
