/** Runs each job beside its baseline, and prints the ratios. */
@NullMarked
package dev.deltarecords.benchmarks;

import org.jspecify.annotations.NullMarked;
