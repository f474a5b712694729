package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has Delta number the rows in a {@code BIGINT} column. Fixed once the table exists. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface Identity {
  /** {@code true} if only Delta may give values; {@code false} if writers may give their own. */
  boolean always() default true;

  /** The first value. */
  long start() default 1;

  /** The distance between values, which is not 0. Delta may leave gaps. */
  long step() default 1;
}
