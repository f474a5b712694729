package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Defaults and house rules for the tables of one package. Put it in {@code package-info.java}; it
 * does not reach subpackages.
 *
 * <pre>
 * &#64;DeltaSchema(catalog = "dev", schema = "sales")
 * package com.acme.sales;
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PACKAGE)
public @interface DeltaSchema {
  /** The catalog of every table that names none. */
  String catalog() default "";

  /** The schema of every table that names none. */
  String schema() default "";

  /** Properties of every table, unless it sets the same key or lists it as absent. */
  Property[] properties() default {};

  /** Tags of every table, unless it sets the same key. */
  Tag[] tags() default {};

  /** Keys of tags that others manage, which a sync leaves in place. {@code *} is a wildcard. */
  String[] ignoredTags() default {};

  /** Patterns that count as {@link DeltaTable#ignoredColumns()} of every table. */
  String[] ignoredColumns() default {};

  /** How the names of records and components become names of tables, columns and fields. */
  Naming naming() default Naming.SNAKE_CASE;

  /** The name of the generated class that lists the tables of this package. */
  String className() default "Schema";

  /** What every table must have to compile. {@link Scope#REFERENCE} tables are exempt. */
  Require[] require() default {};

  /** Keys of tags that every table must have. {@link Scope#REFERENCE} tables are exempt. */
  String[] requiredTags() default {};

  /**
   * Keys of tags that a column may have only with a {@link Mask}. {@link Scope#REFERENCE} tables
   * are exempt.
   */
  String[] maskedTags() default {};

  /**
   * Grants on every table of {@link Scope#METADATA} or {@link Scope#FULL}, unless it has a {@link
   * Grant} to the same principal.
   */
  Grant[] grants() default {};

  /**
   * The version of these declarations; 0 for none. A sync that changes a table stores it there, and
   * code with a lower revision then verifies that table instead of writing to it. Raise it with
   * each change to make rolling deploys and rollbacks safe.
   */
  int revision() default 0;

  /**
   * Whether a sync creates the schema of a {@link Scope#FULL} table if it is missing. None is ever
   * dropped.
   */
  boolean create() default false;

  /**
   * The comment that {@link #create()} gives {@link #schema()}. That of an existing schema stays as
   * it is.
   */
  String comment() default "";
}
