/**
 * The only code that knows the compiler: it reads declarations, places messages and stores files.
 */
@NullMarked
package dev.deltarecords.processor.internal.compiler;

import org.jspecify.annotations.NullMarked;
