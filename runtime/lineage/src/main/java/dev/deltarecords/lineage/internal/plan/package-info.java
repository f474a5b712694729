/** The trees inside a {@code toJSON} dump. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.plan;

import org.jspecify.annotations.NullMarked;
