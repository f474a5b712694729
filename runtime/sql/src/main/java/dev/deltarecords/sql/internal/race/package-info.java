/** Telling whether another writer has changed a table since it was read. */
@NullMarked
package dev.deltarecords.sql.internal.race;

import org.jspecify.annotations.NullMarked;
