/** The state of one analysis, and the interfaces of the handlers that share it. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis.state;

import org.jspecify.annotations.NullMarked;
