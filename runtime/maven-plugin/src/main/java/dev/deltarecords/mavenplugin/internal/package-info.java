/** The Maven goals. Their names and parameters are the contract, not these classes. */
@NullMarked
package dev.deltarecords.mavenplugin.internal;

import org.jspecify.annotations.NullMarked;
