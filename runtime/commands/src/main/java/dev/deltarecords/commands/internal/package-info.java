/**
 * The commands, as plain classes that know neither picocli nor Maven. A front, which is the command
 * line or the Maven plugin, builds a {@link dev.deltarecords.commands.internal.Command} and runs it
 * through a {@link dev.deltarecords.commands.internal.Front}.
 */
@NullMarked
package dev.deltarecords.commands.internal;

import org.jspecify.annotations.NullMarked;
