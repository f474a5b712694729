/** A run's report as text, JSON or Markdown. */
@NullMarked
package dev.deltarecords.commands.internal.report;

import org.jspecify.annotations.NullMarked;
