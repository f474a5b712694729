/** How a table is stored in a Delta log. */
@NullMarked
package dev.deltarecords.sql.internal.delta;

import org.jspecify.annotations.NullMarked;
