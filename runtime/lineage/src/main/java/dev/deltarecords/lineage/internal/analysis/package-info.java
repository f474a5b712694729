/** The analyser, with one handler class per family of nodes or expressions. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis;

import org.jspecify.annotations.NullMarked;
