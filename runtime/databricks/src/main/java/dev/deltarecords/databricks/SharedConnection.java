package dev.deltarecords.databricks;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one connection that all threads use. It is replaced when the credentials change or it is
 * found broken, and the old one is closed once its last statement has ended.
 */
final class SharedConnection implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(DatabricksWarehouse.class);

  private final Connector connector;
  private final DriverErrors errors;
  private final StartUp startUp;
  private @Nullable Lease current;
  private boolean closed;
  private volatile @Nullable RuntimeException lastFailure;

  /** A connection, and how many hold it. Being the current one counts as one hold. */
  final class Lease implements AutoCloseable {
    final Connection connection;
    private final Map<String, String> credentials;
    private final AtomicInteger holds = new AtomicInteger(1);

    private Lease(Connection connection, Map<String, String> credentials) {
      this.connection = connection;
      this.credentials = credentials;
    }

    @Override
    public void close() {
      if (holds.decrementAndGet() == 0) {
        closeQuietly(connection);
      }
    }
  }

  SharedConnection(Connector connector, DriverErrors errors, StartUp startUp) {
    this.startUp = startUp;
    this.connector = connector;
    this.errors = errors;
  }

  Lease lease() {
    RuntimeException before = lastFailure;
    synchronized (this) {
      RuntimeException failure = lastFailure;
      // Threads that queued behind a failed attempt share its fate, rather than each waiting anew.
      if (failure != null && !failure.equals(before)) {
        throw failure;
      }
      try {
        Lease lease = open();
        lease.holds.incrementAndGet();
        return lease;
      } catch (RuntimeException e) {
        lastFailure = e;
        throw e;
      }
    }
  }

  private Lease open() {
    if (closed) {
      throw DriverErrors.refused("The engine is closed.");
    }
    while (true) {
      try {
        Map<String, String> credentials = connector.credentials().get();
        Lease lease = current;
        if (lease == null || !lease.credentials.equals(credentials)) {
          retire(lease);
          lease = new Lease(connector.opener().open(credentials), credentials);
          current = lease;
        }
        return lease;
      } catch (SQLException | RuntimeException e) {
        if (!DriverErrors.isStarting(e)) {
          throw errors.ofConnecting(e);
        } else if (!startUp.await()) {
          throw errors.ofWaiting(e, "", startUp.limit());
        }
      }
    }
  }

  /** Makes later statements use a new connection. */
  synchronized void retire(@Nullable Lease lease) {
    if (lease != null && lease.equals(current)) {
      current = null;
      lease.close();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    retire(current);
  }

  /** The driver throws, even unchecked, when a clean-up request fails. That changes no outcome. */
  void closeQuietly(AutoCloseable resource) {
    try {
      resource.close();
    } catch (Exception e) {
      LOG.debug(
          "Could not release a JDBC resource: {}",
          connector.secrets().hide(String.valueOf(e.getMessage())));
    }
  }
}
