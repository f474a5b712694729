package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares the primary key, whose columns are {@code NOT NULL}. Put it on each key component, in
 * key order, or once on the record with {@link #columns()}. On an {@link Embedded} component it
 * covers all of that component's columns.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface PrimaryKey {
  /** On a record, the key's columns in order. */
  String[] columns() default {};

  /** The name to create the constraint with; by default {@code <table>_pk}. */
  String name() default "";

  /** Whether to create the key with {@code RELY}, which lets the optimizer trust it. */
  boolean rely() default false;
}
