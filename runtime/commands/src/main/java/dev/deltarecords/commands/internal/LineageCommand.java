package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.lineage.LineageException;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.lineage.LineageFormat;
import dev.deltarecords.lineage.internal.io.PlanFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the column lineage of Catalyst plans.
 *
 * @param folder has more plans
 * @param out the folder for the results, instead of printing them
 * @param strict whether to stop at the first bad file
 */
record LineageCommand(
    List<Path> files,
    Optional<Path> folder,
    LineageFormat format,
    Optional<Path> out,
    boolean strict)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    List<Path> plans = plans(front);
    out.ifPresent(UserFiles::requireNoFile);
    Inputs inputs = Inputs.files(plans);
    Map<String, Path> written = new HashMap<>();
    Outcome outcome = Outcome.FINE;
    for (Path plan : plans) {
      try {
        LineageFile lineage = read(plan, front);
        if (out.isPresent()) {
          String name = PlanFiles.resultName(lineage.name(), format.extension());
          claim(name, plan, written);
          inputs.requireApart(out.get().resolve(name));
          UserFiles.write(out.get().resolve(name), lineage.render(format));
        } else {
          console.result(lineage.render(format));
        }
      } catch (LineageException | CommandException e) {
        console.error(String.valueOf(e.getMessage()));
        outcome = Outcome.FAILED;
        if (strict) {
          break;
        }
      }
    }
    return outcome;
  }

  /** Adds the remedy for the two things that are often given in place of a plan. */
  private static LineageFile read(Path plan, Front front) {
    try {
      return LineageFile.read(plan);
    } catch (LineageException e) {
      if (Files.isDirectory(plan)) {
        throw CommandException.failure(
            e.getMessage() + " Give a folder of plans with " + front.nameOf(Option.DIR) + ".");
      }
      if (Files.exists(plan) && plan.toString().toLowerCase(Locale.ROOT).endsWith(".sql")) {
        throw CommandException.failure(
            plan
                + ": Lineage is read from Spark's plans, not from SQL. SqlJobs.record, in delta-records-spark, writes the plans of a folder of .sql files.");
      }
      throw e;
    }
  }

  private Collection<Path> distinct(Stream<Path> plans) {
    Map<Path, Path> byPlace = new LinkedHashMap<>();
    plans.forEach(plan -> byPlace.putIfAbsent(plan.toAbsolutePath().normalize(), plan));
    return byPlace.values();
  }

  private List<Path> plans(Front front) {
    Collection<Path> plans =
        distinct(
            Stream.concat(
                files.stream(),
                folder.stream().flatMap(each -> LineageFile.plansIn(each).stream())));
    if (plans.isEmpty()) {
      throw CommandException.usage(
          folder.map(each -> each + " has no .json or .json.gz files. ").orElse("")
              + "Give plan files, or a folder of them with "
              + front.nameOf(Option.DIR)
              + ".");
    }
    return List.copyOf(plans);
  }

  /** Some file systems ignore case, so names that differ only in it clash too. */
  private static void claim(String name, Path plan, Map<String, Path> written) {
    Path first = written.putIfAbsent(name.toLowerCase(Locale.ROOT), plan);
    if (first != null) {
      throw CommandException.failure(
          plan
              + ": Its result would replace "
              + name
              + ", that of "
              + first
              + ". Rename one of the two.");
    }
  }
}
