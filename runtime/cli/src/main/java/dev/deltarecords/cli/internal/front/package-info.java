/** The command line: options, help and the process. */
@NullMarked
package dev.deltarecords.cli.internal.front;

import org.jspecify.annotations.NullMarked;
