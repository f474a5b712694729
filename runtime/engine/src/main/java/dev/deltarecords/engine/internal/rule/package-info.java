/** The built-in rules. Not API: only their names are, as reports give them. */
@NullMarked
package dev.deltarecords.engine.internal.rule;

import org.jspecify.annotations.NullMarked;
