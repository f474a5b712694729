/** SQL text for actions, and what Spark and the driver do to it on the way. */
@NullMarked
package dev.deltarecords.sql.internal.text;

import org.jspecify.annotations.NullMarked;
