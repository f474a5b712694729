/** Turns declared tables into Java source. */
@NullMarked
package dev.deltarecords.processor.internal.emit;

import org.jspecify.annotations.NullMarked;
