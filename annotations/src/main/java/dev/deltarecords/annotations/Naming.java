package dev.deltarecords.annotations;

/** How Java names become names in the catalog. A name given in an annotation is never changed. */
public enum Naming {
  /** {@code OrderLine} becomes {@code order_line}, and {@code customerID} {@code customer_id}. */
  SNAKE_CASE,
  /** Names stay as they are. */
  AS_WRITTEN
}
