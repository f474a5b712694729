/** The rules that decide whether a diff is safe. */
@NullMarked
package dev.deltarecords.engine.rule;

import org.jspecify.annotations.NullMarked;
