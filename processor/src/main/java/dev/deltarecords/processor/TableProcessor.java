package dev.deltarecords.processor;

import com.google.auto.service.AutoService;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.check.CheckedTable;
import dev.deltarecords.processor.internal.check.Code;
import dev.deltarecords.processor.internal.check.Finding;
import dev.deltarecords.processor.internal.check.TableChecker;
import dev.deltarecords.processor.internal.compiler.Output;
import dev.deltarecords.processor.internal.compiler.Progress;
import dev.deltarecords.processor.internal.compiler.Round;
import dev.deltarecords.processor.internal.compiler.RoundProcessor;
import dev.deltarecords.processor.internal.emit.DescriptorWriter;
import dev.deltarecords.processor.internal.emit.JavaNames;
import dev.deltarecords.processor.internal.emit.JavaSource;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;

/**
 * Checks each table record and writes its descriptor: {@code OrderTable} for {@code Order}.
 *
 * <p>A record goes through three steps. It is <em>read</em> into plain data, <em>checked</em> by
 * mapping it onto the domain's table builder, and <em>emitted</em> as calls to that builder. One
 * that mentions a type yet to be generated waits for a later round.
 *
 * <p>Each descriptor comes from one record, so Gradle can run this processor in isolation. {@link
 * SchemaProcessor} does what needs all tables at once.
 */
@AutoService(Processor.class)
public final class TableProcessor extends RoundProcessor {

  /** The constants of each descriptor that was written over one that the build took for current. */
  private final Map<String, Map<String, Object>> replaced = new HashMap<>();

  /** For the compiler. */
  public TableProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    refuseLocalTables();
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(DeltaTable.class.getPackageName() + ".*");
  }

  @Override
  protected boolean claimsAnnotations() {
    return true;
  }

  @Override
  protected void run(Round round) {
    round.newStrayAnnotations().forEach(stray -> report(TableChecker.misplaced(stray)));
    round.newGeneratedClasses().forEach(each -> checkConstants(each, round));
    Progress progress = Progress.of(round);
    NavigableSet<String> tables = new TreeSet<>(round.newTables());
    tables.addAll(progress.waiting());
    if (!progress.hasStarted()) {
      // A partial build may change a table through its package, its structs or its keys' targets.
      // Gradle deletes the index, but passes every record again.
      Stream.concat(
              new Output(round).readLines(INDEX).stream(),
              round.newGeneratedClasses().stream().map(GeneratedClass::record))
          .filter(name -> !name.isEmpty() && round.isTable(name))
          .forEach(tables::add);
    }
    TableChecker checker = new TableChecker(round);
    List<String> waiting = new ArrayList<>();
    for (String name : tables) {
      attempt(
          Position.ofType(name),
          () -> {
            if (!isUnaffected(name, round)
                && !describe(round.type(name).orElseThrow(), round, checker)) {
              waiting.add(name);
            }
          });
    }
    progress.endRound(waiting);
  }

  /**
   * Whether Gradle passes this table only because {@link SchemaProcessor} needs them all.
   *
   * <p>Gradle recompiles a record when its package or a type that it mentions changes. It does not
   * when only a constant changes in the annotations of a struct or of a key's target. It recompiles
   * just that other record, so none that the table uses may be among this build's sources.
   */
  private static boolean isUnaffected(String table, Round round) {
    return round.prunesOutput()
        && Progress.of(round).isInput(table)
        && round.isKept(table)
        && descriptorOf(table, round)
            .filter(descriptor -> descriptor.record().equals(table))
            .filter(descriptor -> descriptor.uses().stream().allMatch(round::isKept))
            .isPresent();
  }

  /** Returns false if the record has to wait. */
  private boolean describe(TypeSource found, Round round, TableChecker checker) {
    Optional<Finding> unfit = TableChecker.unfit(found);
    if (unfit.isPresent()) {
      report(unfit.get());
      return true;
    }
    String className = JavaNames.descriptorOf(found.name(), round);
    boolean input = Progress.of(round).isInput(found.name());
    boolean compiled = round.isClassFile(found.name()).orElse(!input);
    Optional<TypeSource> record = compiled ? withNullness(found, round) : Optional.of(found);
    if (record.isEmpty()) {
      report(Code.SOURCE_NEEDED.at(found.at(), found.name()));
      return true;
    }
    CheckedTable checked = checker.check(record.get());
    List<Finding> missing = checked.findings().stream().filter(Finding::mayResolve).toList();
    if (!missing.isEmpty() && !round.isLast()) {
      return false;
    }
    boolean fresh = input && !compiled;
    checked.findings().stream().filter(finding -> fresh || finding.isError()).forEach(this::report);
    if (missing.isEmpty()) {
      JavaSource source = DescriptorWriter.write(checked, className, round);
      // Gradle keeps a descriptor when only a constant in its record's annotations has changed.
      boolean kept = round.prunesOutput();
      if ((fresh && !kept) || !new Output(round).isCurrent(source)) {
        if (kept) {
          replaced.put(found.name(), round.constantsOf(source.packageName(), className));
        }
        write(round, source, List.of(found.at()));
      }
    }
    return true;
  }

  /** The build does not know that the descriptor changed, so its users keep what they inlined. */
  private void checkConstants(GeneratedClass descriptor, Round round) {
    Map<String, Object> before = replaced.remove(descriptor.record());
    if (before != null
        && !round
            .constantsOf(descriptor.packageName(), descriptor.simpleName())
            .entrySet()
            .containsAll(before.entrySet())) {
      Finding stale =
          Code.STALE_CONSTANTS.at(Position.ofType(descriptor.record()), descriptor.simpleName());
      report(new Finding(stale.code(), false, stale.message(), stale.trail()));
    }
  }

  /** Gives a compiled record back the nullness annotations that its class file may hide. */
  private static Optional<TypeSource> withNullness(TypeSource record, Round round) {
    boolean nothingHidden =
        Round.showsCompiledTypeAnnotations()
            || record.components().stream().allMatch(component -> component.type().isPrimitive());
    return descriptorOf(record.name(), round)
        .map(record::withNullnessOf)
        .or(() -> nothingHidden ? Optional.of(record) : Optional.empty());
  }
}
