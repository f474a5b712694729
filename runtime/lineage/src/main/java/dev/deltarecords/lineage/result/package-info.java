/** What an analysis finds: immutable values, and their JSON form. */
@NullMarked
package dev.deltarecords.lineage.result;

import org.jspecify.annotations.NullMarked;
