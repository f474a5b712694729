/** Fuzzes the project's parsers with Jazzer. */
@NullMarked
package dev.deltarecords.fuzz;

import org.jspecify.annotations.NullMarked;
