/** A backend for Delta tables in S3, with no cluster. */
@NullMarked
package dev.deltarecords.s3;

import org.jspecify.annotations.NullMarked;
