/**
 * Rows as arrays of plain values, in the forms that {@code Formula} lists: how records become them,
 * and what a table demands of them.
 */
@NullMarked
package dev.deltarecords.domain.internal.rows;

import org.jspecify.annotations.NullMarked;
