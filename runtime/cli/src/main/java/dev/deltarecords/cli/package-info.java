/** The entry point of the {@code delta-records} program. */
@NullMarked
package dev.deltarecords.cli;

import org.jspecify.annotations.NullMarked;
