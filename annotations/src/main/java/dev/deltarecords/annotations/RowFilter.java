package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A row filter: readers get only the rows for which a SQL function is true. Give either {@link
 * #function()} or {@link #removed()}. A live filter that the record does not mention stays.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RowFilter {
  /**
   * The function, as {@code schema.function} in the table's catalog, or with a catalog that is
   * never mapped. It must exist: a sync creates none.
   */
  String function() default "";

  /** The columns that the function is given. */
  String[] on() default {};

  /** The function of a live filter to remove. A filter with any other function stays. */
  String removed() default "";
}
