package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.processor.internal.check.Code;
import dev.deltarecords.processor.internal.check.Finding;
import dev.deltarecords.processor.internal.emit.JavaNames;
import dev.deltarecords.processor.internal.emit.JavaSource;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.Position;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** A processor that sees rounds as plain data, reports at the end, and never throws. */
public abstract class RoundProcessor extends AbstractProcessor {
  /** Lists the table records of the last build, for the next one if that is partial. */
  protected static final String INDEX = "META-INF/delta-records/tables.txt";

  private final Reporter reporter = new Reporter();

  protected RoundProcessor() {}

  /** Does one round's work. */
  protected abstract void run(Round round);

  /** Whether later processors have no use for the annotations that this one supports. */
  protected abstract boolean claimsAnnotations();

  @Override
  public final SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  // An unclaimed annotation draws a warning, which would fail builds with -Xlint:all -Werror.
  @SuppressWarnings("DoNotClaimAnnotations")
  public final boolean process(
      Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    try {
      Round round = new Round(processingEnv, environment);
      Progress.of(round).addInputs(round.newOwners());
      attempt(Position.ofType(getClass().getSimpleName()), () -> run(round));
      if (round.isLast()) {
        reporter.print(round);
      }
    } catch (RuntimeException bug) {
      processingEnv
          .getMessager()
          .printMessage(
              Diagnostic.Kind.ERROR, failure(Position.ofType("this build"), bug).render());
    }
    return claimsAnnotations();
  }

  /** Has the compiler refuse tables that are declared inside code, if it lets a processor ask. */
  protected final void refuseLocalTables() {
    if (SourceTrees.of(processingEnv).isPresent()) {
      LocalTables.watch(processingEnv);
    }
  }

  /** Returns the descriptor that an earlier round or build generated for a record. */
  protected static Optional<GeneratedClass> descriptorOf(String record, Round round) {
    return round.generated(round.packageOf(record), JavaNames.descriptorOf(record, round));
  }

  protected final void report(Finding finding) {
    reporter.add(finding);
  }

  /** Runs the work for one declaration, so that a failure in it does not stop the rest. */
  protected final void attempt(Position subject, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | StackOverflowError bug) {
      report(failure(subject, bug));
    }
  }

  /** Writes a source file that comes from the given declarations, or reports why it cannot. */
  protected final void write(Round round, JavaSource source, List<Position> origins) {
    try {
      new Output(round).write(source, origins);
    } catch (IOException e) {
      cannotWrite(source.qualifiedName(), e, origins);
    }
  }

  protected final void cannotWrite(String file, IOException cause, List<Position> origins) {
    Position at = origins.isEmpty() ? Position.ofType(file) : origins.get(0);
    report(Code.CANNOT_WRITE.at(at, file, String.valueOf(cause.getMessage())));
  }

  private static Finding failure(Position subject, Throwable bug) {
    String where =
        Arrays.stream(bug.getStackTrace()).findFirst().map(top -> " at " + top).orElse("");
    return Code.INTERNAL_ERROR.at(subject, subject.owner(), bug + where);
  }
}
