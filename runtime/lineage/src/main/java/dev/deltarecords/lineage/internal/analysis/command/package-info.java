/** The handlers of commands, such as INSERT, MERGE and CREATE TABLE. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.analysis.command;

import org.jspecify.annotations.NullMarked;
