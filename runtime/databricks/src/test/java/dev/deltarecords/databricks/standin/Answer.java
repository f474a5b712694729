package dev.deltarecords.databricks.standin;

import java.util.List;

/** The rows that a statement gives. DDL has no columns. */
record Answer(List<String> columns, List<List<String>> rows) {
  static final Answer DONE = new Answer(List.of(), List.of());

  static Answer cell(String column, String value) {
    return new Answer(List.of(column), List.of(List.of(value)));
  }
}
