/** A backend on a Spark session, and a Spark catalog for local warehouses. */
@NullMarked
package dev.deltarecords.spark;

import org.jspecify.annotations.NullMarked;
