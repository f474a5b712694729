/** Test data shared by this project's modules. Not API: it may change in any release. */
@NullMarked
package dev.deltarecords.testkit.internal;

import org.jspecify.annotations.NullMarked;
