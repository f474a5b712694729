/** Catalogs that are a folder of tables, with no index of keys. */
@NullMarked
package dev.deltarecords.sql.internal.warehouse;

import org.jspecify.annotations.NullMarked;
