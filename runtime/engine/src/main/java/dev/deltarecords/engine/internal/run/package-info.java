/** One call to the engine: reading, planning, ordering and writing. */
@NullMarked
package dev.deltarecords.engine.internal.run;

import org.jspecify.annotations.NullMarked;
