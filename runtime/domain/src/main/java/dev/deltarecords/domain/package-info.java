/** Tables, their types and the plans that change them, in the packages below. */
@NullMarked
package dev.deltarecords.domain;

import org.jspecify.annotations.NullMarked;
