package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A column mask: readers get what a SQL function makes of the value. Give either {@link
 * #function()} or {@link #removed()}. A live mask that the record does not mention stays.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface Mask {
  /**
   * The function, as {@code schema.function} in the table's catalog, or with a catalog that is
   * never mapped. It must exist: a sync creates none.
   */
  String function() default "";

  /** Further columns that the function is given, after the value itself. */
  String[] using() default {};

  /** The function of a live mask to remove. A mask with any other function stays. */
  String removed() default "";
}
