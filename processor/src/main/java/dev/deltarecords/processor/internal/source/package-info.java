/** What the user wrote, as plain data that outlives a compiler round. */
@NullMarked
package dev.deltarecords.processor.internal.source;

import org.jspecify.annotations.NullMarked;
