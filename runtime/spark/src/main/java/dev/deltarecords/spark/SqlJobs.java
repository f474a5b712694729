package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;

/**
 * Checks SQL that has not run, such as views, dbt models and warehouse queries, against the
 * declared tables. Spark analyses each statement; no table needs to exist, and nothing is run. A
 * table that is not declared is looked up in the session, and files that a query names by path are
 * opened for their schema.
 *
 * <p>A file's statements are taken in order, so temporary views and {@code USE} work. A table or
 * view that one file creates is known to all. It needs a classic session of Spark 4, which is left
 * as it is.
 */
public final class SqlJobs {
  /**
   * A statement that Spark refuses.
   *
   * @param line the line of the fault, from 1
   */
  public record Failure(Path file, int line, String message) {
    /** Returns {@code file:line: message}. */
    @Override
    public String toString() {
      return file + ":" + line + ": " + message;
    }
  }

  private SqlJobs() {}

  /**
   * Analyses the {@code .sql} files in a folder and below it.
   *
   * @return the failures, by file and line; none if all is well
   * @throws IllegalArgumentException if the folder cannot be read or has no such file
   */
  public static List<Failure> check(SparkSession spark, Tables tables, Path folder) {
    return failures(analyse(spark, tables, folder));
  }

  /**
   * Writes each statement that uses a table as a job, for {@code impact} and {@code --jobs}. A job
   * is named after its file. Other files in {@code out} are left alone.
   *
   * @return the files written
   * @throws IllegalArgumentException as {@link #check} does, or if that finds a failure, in which
   *     case nothing is written
   * @throws UncheckedIOException if a job cannot be written
   */
  public static List<Path> record(SparkSession spark, Tables tables, Path folder, Path out) {
    Map<Path, SqlFile> files = analyse(spark, tables, folder);
    List<Failure> failures = failures(files);
    if (!failures.isEmpty()) {
      throw new IllegalArgumentException(
          "No job was recorded, since some SQL does not fit the declared tables:\n"
              + failures.stream().map(Failure::toString).collect(joining("\n")));
    }
    Set<String> taken = new HashSet<>();
    List<RecordedPlan> jobs = new ArrayList<>();
    files.forEach(
        (path, file) -> {
          String shown = folder.relativize(path).toString().replace('\\', '/');
          String stem =
              RecordedPlan.fileName(shown.replaceFirst("(?i)\\.sql$", "").replace('/', '.'));
          jobs.addAll(file.jobs(shown, () -> unused(stem, taken)));
        });
    try {
      for (RecordedPlan job : jobs) {
        job.saveIn(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("The jobs cannot be written to " + out + ".", e);
    }
    return jobs.stream().map(job -> out.resolve(job.name())).toList();
  }

  /** The second statement of {@code load.sql} is {@code load-2}. */
  private static String unused(String stem, Set<String> taken) {
    // A name that ends like a saved result's would be passed over.
    String name = stem.replaceFirst("(?i)\\.((open)?lineage)$", "_$1");
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + "-" + number;
    }
    return name;
  }

  private static Map<Path, SqlFile> analyse(SparkSession spark, Tables declared, Path folder) {
    if (!Recorder.isSupported()
        || !Scala.accepts(spark, "cloneSession")
        || spark.getClass().getName().contains(".connect.")) {
      throw new UnsupportedOperationException(
          "Checking SQL needs a classic session of Spark 4 or later.");
    }
    SchemaOnlyTables tables = new SchemaOnlyTables(declared);
    Map<Path, SqlFile> files = new TreeMap<>();
    List<Path> pending = sqlFiles(folder);
    // A file may read what a later one creates, so the failed ones go again while that helps.
    for (int known = -1; known < tables.size() && !pending.isEmpty(); ) {
      known = tables.size();
      List<Path> failed = new ArrayList<>();
      for (Path path : pending) {
        SqlFile file = SqlFile.analyse(path, tables, spark);
        files.put(path, file);
        if (!file.failures().isEmpty()) {
          failed.add(path);
        }
      }
      pending = failed;
    }
    return files;
  }

  private static List<Failure> failures(Map<Path, SqlFile> files) {
    return files.values().stream().flatMap(file -> file.failures().stream()).toList();
  }

  private static List<Path> sqlFiles(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(
          folder.toAbsolutePath() + " is not a folder. Give the one that holds the .sql files.");
    }
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          all.filter(path -> String.valueOf(path.getFileName()).matches("(?is).*\\.sql"))
              // Such as .ipynb_checkpoints, and the files that macOS adds.
              .filter(path -> !folder.relativize(path).toString().matches("(?s)(.*[/\\\\])?\\..*"))
              .filter(path -> !Files.isDirectory(path))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new IllegalArgumentException(
            folder.toAbsolutePath() + " holds no .sql file, so nothing was checked.");
      }
      return files;
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          folder.toAbsolutePath() + " cannot be read: " + e.getMessage() + ".", e);
    }
  }
}
