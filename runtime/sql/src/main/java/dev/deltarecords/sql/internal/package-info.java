/** What this project's backends share. Not API: it may change in any release. */
@NullMarked
package dev.deltarecords.sql.internal;

import org.jspecify.annotations.NullMarked;
