/** SQL expressions as trees, with their names resolved against a table's columns. */
@NullMarked
package dev.deltarecords.domain.internal.expression;

import org.jspecify.annotations.NullMarked;
