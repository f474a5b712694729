/** Where commands talk to their user, and what they must not say. */
@NullMarked
package dev.deltarecords.cli.internal.console;

import org.jspecify.annotations.NullMarked;
