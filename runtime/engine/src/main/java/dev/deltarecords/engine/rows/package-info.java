/** Records as the rows of their tables. */
@NullMarked
package dev.deltarecords.engine.rows;

import org.jspecify.annotations.NullMarked;
