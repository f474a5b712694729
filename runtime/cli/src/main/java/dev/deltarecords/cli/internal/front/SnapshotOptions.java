package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Save live tables' state, to plan against without credentials.",
    footer = {
      "%nExample:",
      "  delta-records snapshot --target databricks:prod --out prod.json prod.sales"
    })
final class SnapshotOptions {
  @Mixin TargetOption target = new TargetOption();

  @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of printing.")
  @Nullable Path out;

  @Parameters(arity = "1..*", paramLabel = "CATALOG.SCHEMA", description = "The schemas to read.")
  List<String> schemas = new ArrayList<>();
}
