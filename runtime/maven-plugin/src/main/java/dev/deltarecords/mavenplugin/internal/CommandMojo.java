package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.commands.internal.Front;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs a command as a goal. */
public abstract class CommandMojo extends AbstractMojo {
  /** Skips the goal. */
  @Parameter(property = "delta-records.skip")
  private boolean skip;

  /** Shows the stack trace of an error. */
  @Parameter(property = "delta-records.debug")
  private boolean debug;

  @Parameter(defaultValue = "${settings.interactiveMode}", readonly = true)
  private boolean interactive;

  @Parameter(defaultValue = "${basedir}", readonly = true)
  private @Nullable File basedir;

  /** Returns the arguments that may hold a secret. */
  List<String> confidential() {
    return List.of();
  }

  /** Returns the file that takes the result instead of standard output. */
  Optional<Path> resultFile() {
    return Optional.empty();
  }

  boolean isSkipped() {
    return skip;
  }

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (isSkipped()) {
      getLog().info("Skipped.");
      return;
    }
    // Maven's logger would print Delta Kernel's many informational messages.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.delta", "error");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.hadoop", "error");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.parquet", "error");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.software.amazon", "error");
    Front.Result result =
        new Front(
                new MavenConsole(getLog(), interactive),
                CommandMojo::nameOf,
                confidential(),
                System.getenv(),
                debug)
            .run(() -> Goal.commandFor(this));
    String where = " See " + resultFile().map(Path::toString).orElse("above") + ".";
    // No exception gets a cause: Maven would print it, and it may hold a secret.
    switch (result.outcome()) {
      case FINE -> {}
      case CHANGES_PENDING -> throw new MojoFailureException("Changes are pending." + where);
      case FAILED, BAD_USAGE ->
          throw new MojoFailureException(result.error().orElse("There are failures." + where));
      case INTERNAL_ERROR -> throw new MojoExecutionException(result.error().orElseThrow());
    }
  }

  private static String nameOf(Front.Option option) {
    return switch (option) {
      case YES -> "-Ddelta-records.yes";
      case FORCE -> "-Ddelta-records.force";
      case JOBS -> "-Ddelta-records.jobs";
      case ALLOW_IMPACT -> "-Ddelta-records.allowImpact=";
      case SUBJECT -> "-Ddelta-records.of";
      case TAG -> "-Ddelta-records.tag";
      case CLASS_PATH -> "the project's records";
      case DIR -> "-Ddelta-records.dir";
      case DEBUG -> "-Ddelta-records.debug";
    };
  }

  /** Returns the folder that a target's relative path starts at. */
  final Path base() {
    return path(basedir).orElse(Path.of(""));
  }

  static Optional<Path> path(@Nullable File file) {
    return Optional.ofNullable(file).map(File::toPath);
  }
}
