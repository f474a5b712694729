package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * All the privileges that one principal holds directly on a table: a sync revokes any other.
 * Principals that the record does not name, and inherited privileges, are left alone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Grant.List.class)
public @interface Grant {
  /** A group, a user, or the application id of a service principal. */
  String to();

  /** The privileges. An empty list revokes those that the principal has. */
  Privilege[] privileges();

  /** Holds repeated {@link Grant} annotations. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The grants. */
    Grant[] value();
  }
}
