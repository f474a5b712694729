/**
 * Evaluates a subset of Spark SQL as Spark 4.1 does in ANSI mode and UTC. Start from {@link
 * dev.deltarecords.domain.internal.evaluation.Formula}.
 */
@NullMarked
package dev.deltarecords.domain.internal.evaluation;

import org.jspecify.annotations.NullMarked;
