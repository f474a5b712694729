package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts the components of a record in place of the annotated component, instead of making a struct
 * of them. Use it for columns that tables share, and for tables and structs wider than a record can
 * be.
 *
 * <p>An embedded column is {@code NOT NULL} only if it is primitive, in the primary key or {@code
 * Column(nullable = false)}. Nullness annotations do not count, because not every compiler shows
 * them when the embedded record comes from a jar.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface Embedded {
  /** Text put in front of each name as it stands, such as {@code billing_}. */
  String prefix() default "";
}
