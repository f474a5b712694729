/** Decoding of input files and atomic writing of output files. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.io;

import org.jspecify.annotations.NullMarked;
