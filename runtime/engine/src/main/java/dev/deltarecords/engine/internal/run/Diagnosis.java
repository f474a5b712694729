package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Finding;
import dev.deltarecords.engine.Finding.Status;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Tries each kind of read that a sync needs, on one schema. */
public record Diagnosis(Session session, SchemaName schema) {
  private static final int TABLES_TO_READ = 20;

  public List<Finding> findings() {
    CatalogStateReader reader = session.backend.reader;
    String listing = "List the tables of " + schema;
    List<TableName> tables;
    try {
      tables = reader.listTables(schema);
    } catch (ReadException e) {
      // Everything else would fail for the same reason, and perhaps as slowly.
      return List.of(
          new Finding(listing, Status.FAILS, String.valueOf(e.getMessage())),
          new Finding("Read tables", Status.NOT_TRIED, "The schema must be listed first."));
    }
    List<Finding> findings = new ArrayList<>();
    findings.add(
        new Finding(listing, Status.WORKS, "It has " + Text.count(tables.size(), "table") + "."));
    findings.add(attempt("Tell that a table is absent", this::requireAbsent));
    reader.trials(schema).forEach((check, trial) -> findings.add(attempt(check, trial)));
    findings.addAll(read(tables));
    return List.copyOf(findings);
  }

  private void requireAbsent() {
    TableName unused = schema.table("no_such_table_for_delta_records");
    if (session.backend.reader.fetchState(unused) instanceof TablePresent) {
      throw new ReadException(unused + " should not exist. Drop or rename it, and try again.");
    }
  }

  private List<Finding> read(List<TableName> tables) {
    if (tables.isEmpty()) {
      return List.of(
          new Finding(
              "Read a table",
              Status.NOT_TRIED,
              "There is none. If you expected some, check the names and what you may see."));
    }
    Set<TableName> sample = new TreeSet<>(tables.stream().sorted().limit(TABLES_TO_READ).toList());
    Map<TableName, Session.Read> reads =
        session.readAll(session.backend.reader.batch(sample), sample);
    List<Finding> findings = new ArrayList<>();
    long read = reads.values().stream().filter(each -> each.table() != null).count();
    if (read > 0) {
      findings.add(new Finding("Read " + Text.count(read, "table"), Status.WORKS, ""));
    }
    for (TableName name : sample) {
      ReadFailure failure = Objects.requireNonNull(reads.get(name)).failure();
      if (failure != null) {
        findings.add(new Finding("Read " + name, Status.FAILS, failure.diagnostic()));
      }
    }
    if (tables.size() > sample.size()) {
      findings.add(
          new Finding(
              "Read " + Text.count(tables.size() - sample.size(), "more table"),
              Status.NOT_TRIED,
              "A snapshot reads them all."));
    }
    return findings;
  }

  private static Finding attempt(String check, Runnable trial) {
    try {
      trial.run();
      return new Finding(check, Status.WORKS, "");
    } catch (ReadException e) {
      return new Finding(check, Status.FAILS, String.valueOf(e.getMessage()));
    }
  }
}
