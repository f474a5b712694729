package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.CommandException;
import dev.deltarecords.cli.internal.command.Outcome;
import dev.deltarecords.cli.internal.command.Target;
import dev.deltarecords.cli.internal.command.UserFiles;
import dev.deltarecords.cli.internal.console.Secrets;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs a command as a goal. */
public abstract class CommandMojo extends AbstractMojo {
  /** Skips the goal. */
  @Parameter(property = "delta-records.skip")
  private boolean skip;

  @Parameter(defaultValue = "${settings.interactiveMode}", readonly = true)
  private boolean interactive;

  @Parameter(defaultValue = "${basedir}", readonly = true)
  private @Nullable File basedir;

  abstract Command command();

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
  public final void execute() throws MojoFailureException {
    if (isSkipped()) {
      getLog().info("Skipped.");
      return;
    }
    // Maven's logger would print Delta Kernel's running commentary.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.delta", "error");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.hadoop", "error");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.parquet", "error");
    Secrets secrets = Secrets.in(confidential(), System.getenv());
    Outcome outcome;
    try {
      resultFile().ifPresent(UserFiles::requireNoFolder);
      outcome = command().run(secrets.guard(new MavenConsole(getLog(), interactive, resultFile())));
    } catch (RuntimeException e) {
      // Maven prints causes, which may hold a secret.
      throw new MojoFailureException(secrets.hideInMessage(CommandException.of(e).getMessage()));
    }
    if (outcome != Outcome.FINE) {
      throw new MojoFailureException(
          (outcome == Outcome.CHANGES_PENDING ? "Changes are pending." : "There are failures.")
              + " See "
              + resultFile().map(Path::toString).orElse("above")
              + ".");
    }
  }

  final Target target(String text) {
    return Target.parse(text, path(basedir).orElse(Path.of("")));
  }

  static Optional<Path> path(@Nullable File file) {
    return Optional.ofNullable(file).map(File::toPath);
  }
}
