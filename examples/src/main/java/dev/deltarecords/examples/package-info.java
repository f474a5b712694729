/** A demonstration on real Delta tables. */
@NullMarked
package dev.deltarecords.examples;

import org.jspecify.annotations.NullMarked;
