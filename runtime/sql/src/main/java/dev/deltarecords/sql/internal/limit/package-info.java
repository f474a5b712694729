/** What each backend cannot do, refused at plan time so that nothing fails halfway. */
@NullMarked
package dev.deltarecords.sql.internal.limit;

import org.jspecify.annotations.NullMarked;
