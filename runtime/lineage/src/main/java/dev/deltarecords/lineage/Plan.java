package dev.deltarecords.lineage;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.lineage.internal.analysis.Analyzer;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.TableName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed Catalyst plan, ready to be analysed. It is immutable and can be shared by threads. */
public final class Plan {
  private final PlanDocument document;
  private final @Nullable Path file;

  Plan(PlanDocument document, @Nullable Path file) {
    this.document = document;
    this.file = file;
  }

  /**
   * Parses a plan.
   *
   * @param input a {@link Path}, JSON text, the bytes of a file, or decoded JSON: a {@link List}, a
   *     {@link Map} or a Jackson tree, which must not be changed afterwards. The JSON is a list of
   *     nodes, one node, or an object with the list under {@code plan}, {@code logicalPlan}, {@code
   *     nodes} or {@code tree}
   * @throws LineageException if the input cannot be read or is not a plan
   */
  public static Plan parse(Object input) {
    return input instanceof Plan plan ? plan : Input.of(input).plan();
  }

  /** Returns this plan with the name of the table it changes, which Spark often leaves out. */
  public Plan withTarget(TableName target) {
    return new Plan(
        new PlanDocument(document.root(), requireNonNull(target, "target"), document.relations()),
        file);
  }

  /**
   * Works out the lineage.
   *
   * @throws LineageException if a part of the plan is malformed, or it is too deep
   */
  public Lineage analyze() {
    return LineageException.reading(file, () -> Analyzer.analyze(document));
  }
}
