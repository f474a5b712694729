package dev.deltarecords.engine.internal.run;

import java.util.List;

/**
 * A piece of planned work. The run starts it once its prerequisites have finished, and knows
 * nothing else of it, so other kinds of work than tables can take part.
 */
interface Unit {
  /** Returns the units that must finish first. */
  List<Unit> prerequisites();

  /** Works out what failures of its prerequisites would hold back, and writes nothing. */
  void preview(Progress progress);

  /** Carries out all that is not held back. */
  void write(Progress progress, TableWriter writer);
}
