package dev.deltarecords.spark;

import java.util.Optional;
import scala.Option;

/** Bridges from Scala's types. */
final class Scala {
  private Scala() {}

  static <T> Optional<T> optional(Option<T> option) {
    return option.isDefined() ? Optional.of(option.get()) : Optional.empty();
  }
}
