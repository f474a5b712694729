package dev.deltarecords.domain.table;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Thrown when a hand-built table fails the checks that the compiler runs on records. */
public final class InvalidDeclarationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final transient List<Problem> problems;

  InvalidDeclarationException(TableName table, List<Problem> problems) {
    super(
        problems.stream()
            .map(problem -> "\n  " + problem)
            .collect(joining("", "The declaration of " + table + " is invalid:", "")));
    this.problems = problems;
  }

  /** Returns every error found. */
  public List<Problem> problems() {
    return problems;
  }
}
