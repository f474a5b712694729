/** What a run did, or would do, as values, text and JSON. */
@NullMarked
package dev.deltarecords.engine.report;

import org.jspecify.annotations.NullMarked;
