/** Tables as declared and as observed, and the checks that a declaration must pass. */
@NullMarked
package dev.deltarecords.domain.table;

import org.jspecify.annotations.NullMarked;
