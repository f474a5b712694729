/** What actions do to a table, worked out with no catalog. */
@NullMarked
package dev.deltarecords.domain.internal.simulation;

import org.jspecify.annotations.NullMarked;
