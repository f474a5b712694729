/** Panels of rows joined by arrows, as SVG, HTML or DOT. Knows nothing of lineage. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.drawing;

import org.jspecify.annotations.NullMarked;
