package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as a table, with a column for each component.
 *
 * <pre>
 * &#64;DeltaTable(name = "orders", clusteredBy = "placedOn")
 * public record Order(&#64;PrimaryKey long id, LocalDate placedOn) {}
 * </pre>
 *
 * <p>For a record {@code Order} the processor writes {@code OrderTable}, and lists it in the
 * package's {@code Schema}. Wherever a string names a declared column, it may give the name of the
 * column or of the component.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface DeltaTable {
  /** The catalog; by default {@link DeltaSchema#catalog()}. */
  String catalog() default "";

  /** The schema; by default {@link DeltaSchema#schema()}. */
  String schema() default "";

  /** The table's name; by default the record's, spelled as {@link DeltaSchema#naming()} says. */
  String name() default "";

  /** The table's comment. */
  String comment() default "";

  /** Which aspects of the table a sync may change. */
  Scope scope() default Scope.FULL;

  /** The partition columns, in order. They cannot change once the table exists. */
  String[] partitionedBy() default {};

  /** Up to four liquid clustering keys: columns, or struct fields such as {@code address.zip}. */
  String[] clusteredBy() default {};

  /**
   * Whether Databricks picks the clustering keys, which are then not compared. A table that
   * declares no layout keeps automatic clustering if it has it; write out {@code false} to turn it
   * off.
   */
  boolean clusterByAuto() default false;

  /** Where the files of an external table are; by default the table is managed. */
  String location() default "";

  /** Table properties. They win over those of {@link DeltaSchema#properties()}. */
  Property[] properties() default {};

  /** Keys of properties that must not be set. */
  String[] absentProperties() default {};

  /** The table's tags. With those of {@link DeltaSchema#tags()}, they are the complete set. */
  Tag[] tags() default {};

  /**
   * Columns, or paths of struct fields, that a sync may drop <em>with their data</em>, named as the
   * catalog has them. A sync refuses to drop any other.
   */
  String[] dropped() default {};

  /**
   * Columns, or paths of struct fields, that other tools manage, such as {@code _rescued_data}. A
   * sync leaves them as they are, unless they are declared or {@link #dropped()}. {@code *} is a
   * wildcard.
   */
  String[] ignoredColumns() default {};

  /**
   * Existing columns that a sync may make {@code NOT NULL}. If a row holds a null, nothing changes;
   * {@link Column#backfill()} would fill it instead.
   */
  String[] tightened() default {};

  /**
   * The name that the catalog has for this table, in the same schema, which a sync then renames. It
   * may stay in place afterwards.
   */
  String renamedFrom() default "";
}
