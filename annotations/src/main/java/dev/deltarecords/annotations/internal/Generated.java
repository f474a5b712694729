package dev.deltarecords.annotations.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a generated class, and keeps what a later partial build needs to know when it has class
 * files but no source. Its simple name also tells coverage and lint tools to skip the class.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
  /** The record that the class describes; empty for a package's list of tables. */
  String from() default "";

  /** The table's full name; empty if the record has errors that hide it. */
  String table() default "";

  /** The names of the table's keys. */
  String[] keys() default {};

  /** The other records that the table was built from: its structs and its keys' targets. */
  String[] uses() default {};

  /** Components annotated as nullable, which a class file may not show. */
  String[] nullable() default {};

  /** Components annotated as not null, which a class file may not show. */
  String[] nonNull() default {};

  /** A digest of the class's content, by which a later build sees that it is out of date. */
  String digest();
}
