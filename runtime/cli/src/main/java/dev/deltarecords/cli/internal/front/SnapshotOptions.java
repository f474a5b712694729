package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.SnapshotCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Save live tables' state, to plan against without credentials.",
    footer = {
      "%nExample:",
      "  delta-records snapshot --target databricks:prod --out prod.json prod.sales"
    })
final class SnapshotOptions implements Options {
  @Mixin TargetOption target = new TargetOption();

  @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of printing.")
  @Nullable Path out;

  @Parameters(arity = "1..*", paramLabel = "CATALOG.SCHEMA", description = "The schemas to read.")
  List<String> schemas = new ArrayList<>();

  @Override
  public Command command() {
    return new SnapshotCommand(target.target(), schemas, Optional.ofNullable(out));
  }
}
