package dev.deltarecords.spark;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ScalarType;
import java.util.Collection;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/**
 * The settings that change what our SQL does. They are only ever changed in a copy of the user's
 * session.
 */
final class SessionSettings {
  private static final String DELTA = "delta.";

  private SessionSettings() {}

  /** Whether Delta gives a property to every table that the session creates. */
  static boolean hasDefaultFor(SparkSession session, String property) {
    return property.startsWith(DELTA) && !session.conf().get(defaultOf(property), "").isEmpty();
  }

  /**
   * A generated column may rely on what TIMESTAMP means in the session, so that stays if it can.
   */
  static SparkSession toCreate(SparkSession session, DesiredTable table) {
    boolean zoned =
        table.columns().stream().anyMatch(column -> column.type().contains(ScalarType.TIMESTAMP));
    return withoutDefaultsFor(
        zoned ? literal(session) : keepingChar(session), table.absentProperties());
  }

  /**
   * Where a column holds a struct and a CHAR or VARCHAR, Delta's ALTER COLUMN gives the fields new
   * physical names, so that all their values read as null. Delta 3 does so whichever column is
   * altered. The setting turns that code off, and costs only a change to STRING, which no plan has.
   */
  static SparkSession toAlter(SparkSession session, StructType live) {
    if (!live.json().contains("__CHAR_VARCHAR_TYPE_STRING")) {
      return literal(session);
    }
    return with(
        literal(session), "spark.databricks.delta.alterTable.bypassCharVarcharToStringFix", "true");
  }

  private static SparkSession withoutDefaultsFor(
      SparkSession session, Collection<String> properties) {
    List<String> given =
        properties.stream().filter(property -> hasDefaultFor(session, property)).toList();
    if (given.isEmpty()) {
      return session;
    }
    SparkSession copy = copyOf(session);
    given.forEach(property -> copy.conf().unset(defaultOf(property)));
    return copy;
  }

  /** A session can make the word TIMESTAMP mean TIMESTAMP_NTZ, and CHAR mean VARCHAR. */
  private static SparkSession literal(SparkSession session) {
    return with(keepingChar(session), "spark.sql.timestampType", "TIMESTAMP_LTZ");
  }

  private static SparkSession keepingChar(SparkSession session) {
    return with(session, "spark.sql.charAsVarchar", "false");
  }

  /** Outside ANSI mode, a cast turns a bad element or field into null, with no error. */
  static SparkSession strict(SparkSession session) {
    return with(literal(session), "spark.sql.ansi.enabled", "true");
  }

  private static SparkSession with(SparkSession session, String setting, String value) {
    if (session.conf().get(setting).equalsIgnoreCase(value)) {
      return session;
    }
    SparkSession copy = copyOf(session);
    copy.conf().set(setting, value);
    return copy;
  }

  private static SparkSession copyOf(SparkSession session) {
    return (SparkSession) Scala.call(session, "cloneSession");
  }

  private static String defaultOf(String property) {
    return "spark.databricks.delta.properties.defaults." + property.substring(DELTA.length());
  }
}
