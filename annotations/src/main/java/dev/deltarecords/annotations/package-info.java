/**
 * Annotations that declare Delta Lake tables as Java records. Start at {@link
 * dev.deltarecords.annotations.DeltaTable}.
 */
@NullMarked
package dev.deltarecords.annotations;

import org.jspecify.annotations.NullMarked;
