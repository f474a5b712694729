/** Reports for people: what each table's outcome is called, and its lines of text. */
@NullMarked
package dev.deltarecords.engine.internal.render;

import org.jspecify.annotations.NullMarked;
