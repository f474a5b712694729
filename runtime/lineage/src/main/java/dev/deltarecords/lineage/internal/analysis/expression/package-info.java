/** The handlers of expressions, one class per family. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis.expression;

import org.jspecify.annotations.NullMarked;
