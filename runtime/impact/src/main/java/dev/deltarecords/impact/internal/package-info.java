/** The text of answers about jobs, and what the commands need beyond the public API. */
@NullMarked
package dev.deltarecords.impact.internal;

import org.jspecify.annotations.NullMarked;
