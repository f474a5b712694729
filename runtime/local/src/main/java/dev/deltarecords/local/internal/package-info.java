/** The only code that touches Delta Kernel, whose internal classes it needs. Not API. */
@NullMarked
package dev.deltarecords.local.internal;

import org.jspecify.annotations.NullMarked;
