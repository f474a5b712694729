package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a foreign key to the primary key of a table. Put it on the referring component, or on
 * the record with {@link #columns()}. On an {@link Embedded} component it covers all of that
 * component's columns.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
// METHOD copies it to the public accessor, where Gradle sees that users of the record depend on the
// target.
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
@Repeatable(ForeignKey.List.class)
public @interface ForeignKey {
  /** The {@link DeltaTable} record of the referenced table, which may be this one. */
  Class<?> value();

  /** On a record, the referring columns. */
  String[] columns() default {};

  /**
   * The referenced key's columns, paired in order with the referring ones. Not needed for a key of
   * one column, or when both tables use the same names.
   */
  String[] referencedColumns() default {};

  /** The name to create the constraint with; by default {@code <table>_<columns>_fk}. */
  String name() default "";

  /** Whether to create the key with {@code RELY}, which lets the optimizer trust it. */
  boolean rely() default false;

  /** Holds repeated {@link ForeignKey} annotations. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
  @interface List {
    /** The keys. */
    ForeignKey[] value();
  }
}
