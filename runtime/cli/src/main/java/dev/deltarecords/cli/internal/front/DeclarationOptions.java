package dev.deltarecords.cli.internal.front;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Where the records are. */
final class DeclarationOptions {
  @Option(
      names = {"--classpath", "-cp"},
      required = true,
      paramLabel = "CP",
      description = "The folders and jars of the compiled records.")
  String classPath = "";

  @Option(
      names = "--package",
      paramLabel = "P",
      description = "Only the tables of this package and those below it. Repeatable.")
  List<String> packages = new ArrayList<>();
}
