/** Turns live tables into the source of records. */
@NullMarked
package dev.deltarecords.commands.internal.importer;

import org.jspecify.annotations.NullMarked;
