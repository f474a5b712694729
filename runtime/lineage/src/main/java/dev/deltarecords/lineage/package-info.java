/** Column lineage from Spark's Catalyst plans, without Spark. Start at {@link Lineages}. */
@NullMarked
package dev.deltarecords.lineage;

import org.jspecify.annotations.NullMarked;
