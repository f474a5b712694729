/** Turns records into declared tables, and finds what is wrong with them. */
@NullMarked
package dev.deltarecords.processor.internal.check;

import org.jspecify.annotations.NullMarked;
