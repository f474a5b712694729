package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A tag: of a column when on a component, of tables when in {@code tags}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
@Repeatable(Tag.List.class)
public @interface Tag {
  /** The key, which is case-sensitive. */
  String key();

  /** The value. The empty value is a value like any other. */
  String value() default "";

  /** Holds repeated {@link Tag} annotations. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
  @interface List {
    /** The tags. */
    Tag[] value();
  }
}
