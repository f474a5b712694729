package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A {@code CHECK} constraint of a table. The declared checks are the complete set: a sync removes
 * any other.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Check.List.class)
public @interface Check {
  /** The constraint's name. */
  String name();

  /** A SQL condition that every row meets. It names columns as the table does. */
  String expression();

  /** Holds repeated {@link Check} annotations. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The checks. */
    Check[] value();
  }
}
