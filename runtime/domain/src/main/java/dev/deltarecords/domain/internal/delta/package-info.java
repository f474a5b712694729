/** Facts about Delta's table properties and table features. */
@NullMarked
package dev.deltarecords.domain.internal.delta;

import org.jspecify.annotations.NullMarked;
