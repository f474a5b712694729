/** What a result knows beyond the components of its records. Not API. */
@NullMarked
package dev.deltarecords.lineage.internal.detail;

import org.jspecify.annotations.NullMarked;
