/** The diff between a declared table and a live one, and the plan that closes it. */
@NullMarked
package dev.deltarecords.domain.plan;

import org.jspecify.annotations.NullMarked;
