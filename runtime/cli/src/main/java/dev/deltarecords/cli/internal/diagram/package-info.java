/** Pictures of declared tables and their keys. */
@NullMarked
package dev.deltarecords.cli.internal.diagram;

import org.jspecify.annotations.NullMarked;
