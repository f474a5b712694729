/** What the annotation processor writes for its own use. Not API. */
@NullMarked
package dev.deltarecords.annotations.internal;

import org.jspecify.annotations.NullMarked;
