/** Helpers shared by this project's modules. Not API: they may change in any release. */
@NullMarked
package dev.deltarecords.engine.internal;

import org.jspecify.annotations.NullMarked;
