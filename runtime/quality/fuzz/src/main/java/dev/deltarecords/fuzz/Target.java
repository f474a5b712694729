package dev.deltarecords.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The parsers that are fuzzed. */
enum Target {
  TYPES,
  EXPRESSIONS,
  SNAPSHOT,
  SAVED_PLAN,
  DELTA,
  DESCRIBE,
  SHOW_CREATE,
  LINEAGE,
  EVALUATOR,
  LOG,
  PARQUET,
  JOB;

  static Target named(String label) {
    List<String> labels = Stream.of(values()).map(Target::label).toList();
    if (!labels.contains(label)) {
      throw new IllegalArgumentException(
          "There is no target " + label + ". Use one of " + labels + ".");
    }
    return values()[labels.indexOf(label)];
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns whether the parser accepted the document. Whatever is thrown is a finding. */
  boolean read(byte[] document) {
    String text = new String(document, UTF_8);
    return switch (this) {
      case TYPES -> Parsers.type(text);
      case EXPRESSIONS -> Parsers.expression(text);
      case SNAPSHOT -> Parsers.snapshot(document);
      case SAVED_PLAN -> Parsers.savedPlan(document);
      case DELTA -> Parsers.deltaMetadata(document);
      case DESCRIBE -> Parsers.description(text);
      case SHOW_CREATE -> Parsers.createStatement(text);
      case LINEAGE -> Parsers.lineage(document);
      case EVALUATOR -> Evaluations.expression(text);
      case LOG -> Folders.rows(document, Folders.sampleData());
      case PARQUET -> Folders.rows(Folders.sampleLog(), document);
      case JOB -> Folders.job(document);
    };
  }
}
