/**
 * The contract suite: extend {@link dev.deltarecords.testkit.BackendContract} to test a backend.
 */
@NullMarked
package dev.deltarecords.testkit;

import org.jspecify.annotations.NullMarked;
