/** A backend for Delta tables in a folder, with no cluster. */
@NullMarked
package dev.deltarecords.local;

import org.jspecify.annotations.NullMarked;
