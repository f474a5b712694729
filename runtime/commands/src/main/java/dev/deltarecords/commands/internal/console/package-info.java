/** Where commands talk to their user. */
@NullMarked
package dev.deltarecords.commands.internal.console;

import org.jspecify.annotations.NullMarked;
