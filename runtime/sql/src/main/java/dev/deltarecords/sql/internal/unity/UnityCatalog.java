package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.engine.Engine;

/** The backend that a SQL warehouse and Spark on Databricks Runtime share. */
public final class UnityCatalog {
  private UnityCatalog() {}

  /** Returns an engine that closes the session when it is closed. */
  public static Engine engine(UnitySession session) {
    UnityReader reader = new UnityReader(session);
    return Engine.of(reader, new UnityExecutor(session, new Staleness(reader)));
  }
}
