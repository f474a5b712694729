/**
 * Plans, syncs and verifies declared tables against a backend. Start at {@link
 * dev.deltarecords.engine.Engine}.
 */
@NullMarked
package dev.deltarecords.engine;

import org.jspecify.annotations.NullMarked;
