/** A lineage result as text, as a drawing and as an OpenLineage facet. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.render;

import org.jspecify.annotations.NullMarked;
