package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.commands.internal.report.Report;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Declared tables, and the environment that they are compared with. */
public final class Deployment {
  /** What a command does with the open target. */
  interface Work {
    /** Takes the engine to run with, and what turns its report into the one to print. */
    Outcome run(Engine engine, Tables tables, Function<SyncReport, Report> reporter);
  }

  private final Declarations declarations;
  private final Target target;
  private final Mappings mappings;
  private final boolean checksData;
  private final List<String> principals;
  private final boolean governed;

  /**
   * Checks the target. Each mapping of a catalog, schema or location is {@code FROM=TO}.
   *
   * @param target text such as {@code local:DIR}, whose path starts at {@code base}
   */
  public Deployment(
      Declarations declarations,
      String target,
      Path base,
      List<String> catalogs,
      List<String> schemas,
      List<String> locations) {
    this(
        declarations,
        Target.parse(target, base),
        new Mappings(catalogs, schemas, locations),
        false,
        List.of(),
        true);
  }

  private Deployment(
      Declarations declarations,
      Target target,
      Mappings mappings,
      boolean checksData,
      List<String> principals,
      boolean governed) {
    this.declarations = declarations;
    this.target = target;
    this.mappings = mappings;
    this.checksData = checksData;
    this.principals = List.copyOf(principals);
    this.governed = governed;
  }

  /** Returns a deployment whose plan is also tried on the tables' rows. */
  public Deployment withDataChecks() {
    if (target.isSnapshot()) {
      throw CommandException.usage(
          "A snapshot holds no rows, so there is no data to check. Plan against the live target.");
    }
    return new Deployment(declarations, target, mappings, true, principals, governed);
  }

  /** Returns a deployment that grants to other principals. Each mapping is {@code FROM=TO}. */
  public Deployment withPrincipals(List<String> pairs) {
    return new Deployment(declarations, target, mappings, checksData, pairs, governed);
  }

  /** Returns a deployment that leaves out masks, row filters and grants. */
  public Deployment withoutGovernance() {
    return new Deployment(declarations, target, mappings, checksData, principals, false);
  }

  private Engine withGovernanceOptions(Engine engine, Tables tables) {
    Engine mapped = Mappings.applyPrincipals(engine, tables, principals);
    try {
      return governed ? mapped : mapped.withoutGovernance();
    } catch (IllegalStateException enforced) {
      throw CommandException.usage(String.valueOf(enforced.getMessage()));
    }
  }

  Inputs inputs() {
    return declarations.inputs().and(target.inputs());
  }

  Target target() {
    return target;
  }

  /** Loads the tables, opens the target for the work, and closes it. */
  Outcome open(Console console, List<Review> reviews, Work work) {
    Tables tables = declarations.load();
    Progress progress = new Progress(console, System::nanoTime);
    try (Engine opened = target.open(progress)) {
      Engine mapped =
          mappings.applyTo(
              withGovernanceOptions(opened, tables),
              tables,
              reviews.stream().flatMap(Review::schemas));
      List<Review.Started> started =
          reviews.stream().map(review -> review.start(mapped, tables)).toList();
      Engine engine = checksData ? mapped.withDataChecks() : mapped;
      for (Review.Started review : started) {
        engine = review.rule().map(engine::withRule).orElse(engine);
      }
      return work.run(
          engine,
          tables,
          run ->
              Report.of(run, started.stream().map(review -> review.section().apply(run)).toList()));
    } catch (IllegalArgumentException e) {
      // The engine refuses clashing declarations before its first read. The same exception after
      // that is a bug.
      throw progress.hasStarted() ? e : CommandException.refusal(Outcome.FAILED, e);
    }
  }
}
