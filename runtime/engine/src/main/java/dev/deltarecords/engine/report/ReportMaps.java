package dev.deltarecords.engine.report;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The report's JSON structure. Fields may be added; renaming or removing one raises the version.
 */
final class ReportMaps {
  private static final int SCHEMA_VERSION = 2;

  private ReportMaps() {}

  static Map<String, @Nullable Object> of(SyncReport report) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("schema_version", SCHEMA_VERSION);
    map.put("started_at", report.startedAt().toString());
    map.put("ended_at", report.endedAt().toString());
    map.put("dry_run", report.dryRun());
    map.put("has_changes", report.hasChanges());
    map.put("has_failures", report.hasFailures());
    map.put("tables", report.tableRuns().stream().map(ReportMaps::of).toList());
    map.put("schemas", report.schemaRuns().stream().map(ReportMaps::schema).toList());
    return map;
  }

  private static Map<String, Object> schema(SchemaRun run) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", run.name().toString());
    map.put("state", run.changeState().name());
    map.put("planned_sql_statements", run.plannedSqlStatements());
    map.put("failures", run.failures().stream().map(ReportMaps::failure).toList());
    return map;
  }

  private static Map<String, Object> dataCheck(DataCheck check) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("test", check.test());
    map.put("subject", check.subject());
    map.put("rows", check.rows());
    map.put("changed", check.changed());
    map.put("failing", check.failing());
    return map;
  }

  static Map<String, @Nullable Object> of(TableRun run) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("name", run.name().toString());
    map.put("status", run.status().name());
    map.put("has_changes", run.hasChanges());
    map.put("has_failures", run.hasFailures());
    map.put("changes", run.changes().stream().map(ReportMaps::change).toList());
    map.put("rejected_changes", run.rejectedChanges().stream().map(ReportMaps::change).toList());
    map.put("planned_sql_statements", run.plannedSqlStatements());
    map.put("failures", run.failures().stream().map(ReportMaps::failure).toList());
    map.put("execution", run.execution().map(ReportMaps::execution).orElse(null));
    map.put("earlier_sql_statements", run.earlierSqlStatements());
    map.put("warnings", run.warnings());
    map.put("data_checks", run.dataChecks().stream().map(ReportMaps::dataCheck).toList());
    return map;
  }

  private static Map<String, Object> change(ChangeRecord change) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("kind", change.kind());
    map.put("operation", change.operation());
    map.put("subject", change.subject());
    map.put("detail", change.detail());
    map.put("risk", change.risk().name());
    map.put("risks", change.risks().stream().map(Risk::name).toList());
    return map;
  }

  private static Map<String, Object> execution(Execution execution) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("applied", execution.applied());
    map.put("total", execution.total());
    return map;
  }

  private static Map<String, Object> failure(Failure failure) {
    Map<String, Object> map = new LinkedHashMap<>();
    if (failure instanceof ReadFailure read) {
      head(map, "READ", "ReadFailure", failure);
      map.put("exception_type", read.exceptionType());
      map.put("diagnostic", read.diagnostic());
    } else if (failure instanceof ValidationFailure validation) {
      head(map, "PLANNING", "ValidationFailure", failure);
      map.put("rule", validation.rule());
      map.put("subject", validation.subject());
      map.put("details", validation.details());
    } else if (failure instanceof ForeignKeyFailure key) {
      head(map, "FOREIGN_KEY", "ForeignKeyFailure", failure);
      map.put("reason", key.reason().name());
      map.put("columns", key.columns());
      map.put("references", key.references().toString());
    } else {
      ExecutionFailure execution = (ExecutionFailure) failure;
      head(map, "EXECUTION", "ExecutionFailure", failure);
      map.put("exception_type", execution.exceptionType());
      map.put("diagnostic", execution.diagnostic());
      map.put("statement_index", execution.statementIndex());
      map.put("sql", execution.sql());
      map.put("outcome_unknown", execution.outcomeUnknown());
    }
    return map;
  }

  private static void head(Map<String, Object> map, String phase, String type, Failure failure) {
    map.put("phase", phase);
    map.put("type", type);
    map.put("message", failure.message());
  }
}
