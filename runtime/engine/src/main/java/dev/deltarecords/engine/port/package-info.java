/**
 * What a backend implements: one port to read the catalog, one to change it, and perhaps one for
 * rows.
 */
@NullMarked
package dev.deltarecords.engine.port;

import org.jspecify.annotations.NullMarked;
