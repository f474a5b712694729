package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Finding;
import dev.deltarecords.engine.Finding.Status;
import java.util.ArrayList;
import java.util.List;

/** Tries the sign-in and each kind of read, and says what works and how to fix the rest. */
record DoctorCommand(Target target, List<SchemaName> schemas) implements Command {
  private static final String INDENT = " ".repeat(11);

  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    List<Finding> findings = findings(console);
    for (Finding finding : findings) {
      console.result(label(finding.status()) + Words.visible(finding.check()) + "\n");
      // Before the text is wrapped, which could split a secret.
      front
          .hide(finding.detail())
          .lines()
          .flatMap(line -> Words.wrap(INDENT, Words.visible(line)).stream())
          .forEach(line -> console.result(line + "\n"));
    }
    long failed = findings.stream().filter(finding -> finding.status() == Status.FAILS).count();
    console.result(
        failed == 0
            ? "\nEverything that was tried works.\n"
            : "\n" + Words.count(failed, "check") + " failed.\n");
    return failed == 0 ? Outcome.FINE : Outcome.FAILED;
  }

  private List<Finding> findings(Console console) {
    List<Finding> findings = new ArrayList<>();
    target.noteIfMissing(console);
    try (Engine engine = target.open(new Progress(console, System::nanoTime))) {
      schemas.forEach(schema -> findings.addAll(engine.diagnose(schema)));
    } catch (CommandException e) {
      return List.of(new Finding("Open " + target, Status.FAILS, e.getMessage()));
    }
    findings.add(new Finding("Write", Status.NOT_TRIED, target.whatWritingNeeds()));
    return findings;
  }

  private static String label(Status status) {
    return switch (status) {
      case WORKS -> "works      ";
      case FAILS -> "FAILS      ";
      case NOT_TRIED -> "not tried  ";
    };
  }
}
