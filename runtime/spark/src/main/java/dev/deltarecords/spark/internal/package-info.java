/** Classes that are public only because the code that Spark generates calls them. */
@NullMarked
package dev.deltarecords.spark.internal;

import org.jspecify.annotations.NullMarked;
