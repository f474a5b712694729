/** Catalogs without storage: one to test declarations against, and snapshots to plan against. */
@NullMarked
package dev.deltarecords.memory;

import org.jspecify.annotations.NullMarked;
