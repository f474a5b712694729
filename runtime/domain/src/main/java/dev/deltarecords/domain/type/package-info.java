/** Column types, and paths to the fields inside them. */
@NullMarked
package dev.deltarecords.domain.type;

import org.jspecify.annotations.NullMarked;
