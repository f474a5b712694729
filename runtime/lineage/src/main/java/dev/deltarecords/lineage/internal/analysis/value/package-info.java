/** What is known of a value, a column and a row while a plan is analysed. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis.value;

import org.jspecify.annotations.NullMarked;
