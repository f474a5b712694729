/** What the backend shares with the commands. */
@NullMarked
package dev.deltarecords.databricks.internal;

import org.jspecify.annotations.NullMarked;
