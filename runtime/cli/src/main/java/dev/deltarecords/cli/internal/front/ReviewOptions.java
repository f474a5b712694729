package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Review;
import java.util.List;

/** Chooses the extra rules and report sections of {@code plan} and {@code apply}. */
@picocli.CommandLine.Command
final class ReviewOptions {
  List<Review> reviews() {
    return List.of();
  }
}
