/** The eight tables of the TPC-H benchmark, with all their keys. */
@NullMarked
@DeltaSchema(catalog = "dev", schema = "tpch")
package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.DeltaSchema;
import org.jspecify.annotations.NullMarked;
