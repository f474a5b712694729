/** Pictures of declared tables and their keys. */
@NullMarked
package dev.deltarecords.commands.internal.diagram;

import org.jspecify.annotations.NullMarked;
