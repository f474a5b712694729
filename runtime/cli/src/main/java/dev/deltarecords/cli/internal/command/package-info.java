/** The commands, as plain classes that know neither picocli nor Maven. */
@NullMarked
package dev.deltarecords.cli.internal.command;

import org.jspecify.annotations.NullMarked;
