/** Everything about a backend that shapes its plans. */
@NullMarked
package dev.deltarecords.sql.internal.dialect;

import org.jspecify.annotations.NullMarked;
