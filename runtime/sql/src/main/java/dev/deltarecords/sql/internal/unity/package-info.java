/** Reads and writes Unity Catalog through any session that can run SQL. Not API. */
@NullMarked
package dev.deltarecords.sql.internal.unity;

import org.jspecify.annotations.NullMarked;
