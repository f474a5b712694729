package dev.deltarecords.cli.internal.front;

import java.util.Iterator;
import java.util.List;

/** The values of {@code --format}, for help and completion. */
abstract class Formats implements Iterable<String> {
  private final List<String> names;

  private Formats(String command) {
    names = Subcommand.formatsOf(command);
  }

  @Override
  public Iterator<String> iterator() {
    return names.iterator();
  }

  static final class OfReport extends Formats {
    OfReport() {
      super("plan");
    }
  }

  static final class OfDiagram extends Formats {
    OfDiagram() {
      super("diagram");
    }
  }

  static final class OfImpact extends Formats {
    OfImpact() {
      super("impact");
    }
  }

  static final class OfLineage extends Formats {
    OfLineage() {
      super("lineage");
    }
  }
}
