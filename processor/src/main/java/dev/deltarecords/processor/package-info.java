/**
 * The annotation processors. A build finds them on its processor path; nothing here is called by
 * hand.
 */
@NullMarked
package dev.deltarecords.processor;

import org.jspecify.annotations.NullMarked;
