package dev.deltarecords.processor;

import com.google.auto.service.AutoService;
import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.check.Code;
import dev.deltarecords.processor.internal.check.Duplicates;
import dev.deltarecords.processor.internal.compiler.Output;
import dev.deltarecords.processor.internal.compiler.Progress;
import dev.deltarecords.processor.internal.compiler.Round;
import dev.deltarecords.processor.internal.compiler.RoundProcessor;
import dev.deltarecords.processor.internal.emit.JavaNames;
import dev.deltarecords.processor.internal.emit.JavaSource;
import dev.deltarecords.processor.internal.emit.SchemaWriter;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/**
 * Writes each package's {@code Schema}, registers it as a service, and checks tables against each
 * other.
 *
 * <p>It works from descriptors rather than records. Gradle hands an aggregating processor all its
 * unchanged inputs again as class files, and a record's class file may have lost its nullness.
 *
 * <p>It must run before {@link TableProcessor}, which claims the annotations that both read. The
 * service file lists them in that order.
 */
@AutoService(Processor.class)
public final class SchemaProcessor extends RoundProcessor {
  private static final String SERVICES = "META-INF/services/" + SchemaWriter.SERVICE;

  /** Descriptors by the name of their record. */
  private final NavigableMap<String, GeneratedClass> descriptors = new TreeMap<>();

  private final NavigableSet<String> packages = new TreeSet<>();
  private final NavigableSet<String> records = new TreeSet<>();
  private boolean called;
  private boolean written;

  /** For the compiler. */
  public SchemaProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // Not the descriptors' annotation: Gradle would make them inputs, which cannot be written
    // again.
    return Set.of(DeltaSchema.class.getName(), DeltaTable.class.getName());
  }

  @Override
  protected boolean claimsAnnotations() {
    return false;
  }

  @Override
  protected void run(Round round) {
    packages.addAll(round.newPackages());
    records.addAll(round.newTables());
    for (GeneratedClass each : round.newGeneratedClasses()) {
      if (add(each, round) && written) {
        report(Code.LATE_TABLE.at(Position.ofType(each.record()), each.record()));
      }
    }
    Progress progress = Progress.of(round);
    boolean firstRound = !called && !progress.hasStarted();
    called = true;
    if (round.isLast()) {
      Duplicates.among(descriptors.values(), round).forEach(this::report);
    } else if (!written && round.newTables().isEmpty() && progress.waiting().isEmpty()) {
      // A class written in the last round cannot be imported, so this is the latest safe moment.
      if (!firstRound || !awaitAnotherRound(round)) {
        written = true;
        writeAll(round);
      }
    } else if (firstRound && round.prunesOutput()) {
      // Every descriptor may be current, and then nothing else would bring a round to write in.
      round.newTables().forEach(name -> packages.add(round.packageOf(name)));
      awaitAnotherRound(round);
    }
  }

  /** Returns whether this is the descriptor of a table that was not known yet. */
  private boolean add(GeneratedClass generated, Round round) {
    if (generated.record().isEmpty() || !round.isTable(generated.record())) {
      return false;
    }
    packages.add(generated.packageName());
    return descriptors.put(generated.record(), generated) == null;
  }

  /** The first round may bring no table and still lead to one. Returns whether another follows. */
  private boolean awaitAnotherRound(Round round) {
    if (packages.isEmpty()) {
      return false;
    }
    try {
      new Output(round).write(SchemaWriter.anotherRound(packages.first(), round), List.of());
      return true;
    } catch (IOException alreadyAnInput) {
      return false;
    }
  }

  private void writeAll(Round round) {
    Output output = new Output(round);
    addUnchangedTables(output.readLines(INDEX), round);
    List<String> registered = output.readLines(SERVICES);
    NavigableSet<String> providers = providersOfOthers(registered, round);
    if (!packages.isEmpty() && !round.exists(SchemaWriter.ENGINE)) {
      report(Code.MISSING_RUNTIME.at(origins(packages.first()).get(0), SchemaWriter.ENGINE));
      return;
    }
    for (String name : List.copyOf(packages)) {
      writeSchema(name, round).ifPresent(providers::add);
    }
    List<Position> listed = descriptors.keySet().stream().map(Position::ofType).toList();
    try {
      output.writeLines(INDEX, descriptors.keySet(), listed);
      output.writeLines(SERVICES, providers, listed);
    } catch (IOException e) {
      cannotWrite(SERVICES, e, listed);
    }
  }

  /** Adds the tables of earlier builds that a partial one did not bring, if they still exist. */
  private void addUnchangedTables(List<String> index, Round round) {
    records.addAll(index);
    for (String name : records) {
      if (!descriptors.containsKey(name) && round.isTable(name)) {
        descriptorOf(name, round).ifPresent(descriptor -> add(descriptor, round));
      }
    }
    if (!index.isEmpty()) {
      return;
    }
    // With no index, a Schema that exists all the same is about to be hidden, as when test sources
    // add a table to a package of the main ones. The new Schema lists both.
    for (String name : List.copyOf(packages)) {
      if (round.generated(name, className(name, round)).isPresent()) {
        round.generatedClassesIn(name).stream()
            .filter(each -> !descriptors.containsKey(each.record()))
            .forEach(each -> add(each, round));
      }
    }
  }

  /** Returns the hand-written providers, and notes the packages of ours, which may be empty now. */
  private NavigableSet<String> providersOfOthers(List<String> registered, Round round) {
    NavigableSet<String> others = new TreeSet<>();
    for (String line : registered) {
      String provider = line.replaceFirst("#.*", "").strip();
      int dot = provider.lastIndexOf('.');
      String packageName = provider.substring(0, Math.max(dot, 0));
      String outer = provider.substring(dot + 1).replaceFirst("\\$[^$]*$", "");
      if (round.generated(packageName, outer).isPresent()) {
        packages.add(packageName);
      } else if (round.isTaken(packageName, outer)) {
        others.add(provider);
      }
    }
    return others;
  }

  /** Returns the provider to register, if the package has tables. */
  private Optional<String> writeSchema(String packageName, Round round) {
    List<String> classes = descriptorsIn(packageName).map(GeneratedClass::simpleName).toList();
    String className = className(packageName, round);
    String fault = "";
    if (!JavaNames.isClassName(className)) {
      fault = "is not a Java identifier";
    } else if (classes.contains(className) || round.isTaken(packageName, className)) {
      fault = "is taken";
    }
    if (!fault.isEmpty()) {
      report(
          Code.INVALID_CLASS_NAME.at(
              round.schemaOf(packageName).at("className"), className, fault));
      return Optional.empty();
    }
    JavaSource schema = SchemaWriter.write(packageName, className, classes, round);
    write(round, schema, origins(packageName));
    return classes.isEmpty() ? Optional.empty() : Optional.of(SchemaWriter.providerOf(schema));
  }

  private static String className(String packageName, Round round) {
    Written schema = round.schemaOf(packageName);
    return schema.has("className")
        ? schema.text("className")
        : JavaNames.free("Schema", packageName, round);
  }

  private Stream<GeneratedClass> descriptorsIn(String packageName) {
    return descriptors.values().stream().filter(each -> each.packageName().equals(packageName));
  }

  private List<Position> origins(String packageName) {
    List<Position> tables =
        descriptorsIn(packageName).map(each -> Position.ofType(each.record())).toList();
    return tables.isEmpty() ? List.of(Position.ofPackage(packageName)) : tables;
  }
}
