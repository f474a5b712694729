/**
 * What a schema change would break, from the lineage of the jobs that use the tables. Start at
 * {@link dev.deltarecords.impact.Jobs}.
 */
@NullMarked
package dev.deltarecords.impact;

import org.jspecify.annotations.NullMarked;
