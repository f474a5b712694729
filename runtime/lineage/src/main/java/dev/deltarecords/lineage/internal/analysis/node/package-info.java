/** The handlers of a query's plan nodes, one class per family. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis.node;

import org.jspecify.annotations.NullMarked;
