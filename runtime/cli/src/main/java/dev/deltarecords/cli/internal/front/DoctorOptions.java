package dev.deltarecords.cli.internal.front;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Try the sign-in and each kind of read, and say what to fix.",
    footer = {"%nExample:", "  delta-records doctor --target databricks:prod prod.sales"})
final class DoctorOptions {
  @Mixin TargetOption target = new TargetOption();

  @Parameters(arity = "1..*", paramLabel = "CATALOG.SCHEMA", description = "The schemas to try.")
  List<String> schemas = new ArrayList<>();
}
