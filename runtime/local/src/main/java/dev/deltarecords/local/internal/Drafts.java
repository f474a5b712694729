package dev.deltarecords.local.internal;

import dev.deltarecords.engine.port.StatementException;
import java.util.ArrayList;
import java.util.List;

/** The data files that have been written for a commit, and that the table is known not to have. */
final class Drafts {
  private final FileStore store;
  private final List<String> paths = new ArrayList<>();

  Drafts(FileStore store) {
    this.store = store;
  }

  void add(String path) {
    paths.add(path);
  }

  /** Runs a commit of the files. They stay drafts only if it says that it did not land. */
  void offer(Runnable commit) {
    List<String> offered = List.copyOf(paths);
    paths.clear();
    try {
      commit.run();
    } catch (StatementException e) {
      if (e.outcome() != StatementException.Outcome.UNKNOWN) {
        paths.addAll(offered);
      }
      throw e;
    }
  }

  void discard() {
    paths.forEach(store::discard);
    paths.clear();
  }
}
