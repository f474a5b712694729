/**
 * The analyser. Not API.
 *
 * <p>Each package uses only those after it: {@code command}, {@code node}, {@code expression},
 * {@code state}, {@code value}.
 */
@NullMarked
package dev.deltarecords.lineage.internal.analysis;

import org.jspecify.annotations.NullMarked;
