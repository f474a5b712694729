/** A backend on a Unity Catalog SQL warehouse. */
@NullMarked
package dev.deltarecords.databricks;

import org.jspecify.annotations.NullMarked;
