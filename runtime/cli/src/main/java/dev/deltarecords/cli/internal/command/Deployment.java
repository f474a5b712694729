package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.util.List;
import java.util.function.BiFunction;

/** Declared tables, and the environment that they are compared with. */
public record Deployment(Declarations declarations, Target target, Mappings mappings) {
  /** Loads the tables, opens the target for the work, and closes it. */
  Outcome open(Console console, List<Review> reviews, BiFunction<Engine, Tables, Outcome> work) {
    Tables tables = declarations.load();
    try (Engine opened = target.open(console)) {
      Engine engine = mappings.applyTo(opened, tables, reviews.stream().flatMap(Review::schemas));
      for (Review review : reviews) {
        engine = review.prepare(engine, tables);
      }
      return work.apply(engine, tables);
    }
  }
}
