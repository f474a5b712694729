package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.ImpactCommand;
import dev.deltarecords.cli.internal.diagram.DiagramFormat;
import dev.deltarecords.cli.internal.report.ReportFormat;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.lineage.LineageFormat;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The values of {@code --format}, for help and completion. */
abstract class Formats implements Iterable<String> {
  private final List<String> names;

  private Formats(Enum<?>[] formats) {
    names = Stream.of(formats).map(format -> Names.lower(format.name())).toList();
  }

  @Override
  public Iterator<String> iterator() {
    return names.iterator();
  }

  static final class OfReport extends Formats {
    OfReport() {
      super(ReportFormat.values());
    }
  }

  static final class OfDiagram extends Formats {
    OfDiagram() {
      super(DiagramFormat.values());
    }
  }

  static final class OfImpact extends Formats {
    OfImpact() {
      super(ImpactCommand.Format.values());
    }
  }

  static final class OfLineage extends Formats {
    OfLineage() {
      super(LineageFormat.values());
    }
  }
}
