package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.impact.Impact;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.impact.TagLeaks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Answers one of two questions about jobs: what depends on {@code subject}, or where values with
 * {@code tag} end up without it.
 *
 * @param catalogs each {@code FROM=TO}, for the jobs' tables
 * @param strict whether an answer with a warning fails
 * @param declarations needed with {@code tag} only
 */
record ImpactCommand(
    Path jobs,
    List<String> catalogs,
    Optional<String> subject,
    boolean upstream,
    boolean strict,
    Optional<String> tag,
    Optional<Declarations> declarations,
    Format format,
    Optional<Path> out)
    implements Command {
  /** How the answer is written. */
  enum Format {
    TEXT,
    JSON,
    SVG,
    HTML
  }

  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    if (subject.isPresent() == tag.isPresent()) {
      throw CommandException.usage(
          "Give either a "
              + front.nameOf(Option.SUBJECT)
              + " to ask about, or a "
              + front.nameOf(Option.TAG)
              + " to follow.");
    }
    if (tag.isPresent()
        && (declarations.isEmpty() || upstream || format == Format.SVG || format == Format.HTML)) {
      throw CommandException.usage(
          "Following a tag needs "
              + front.nameOf(Option.CLASS_PATH)
              + ", goes only downstream, and gives text or json.");
    }
    Jobs all =
        Mappings.apply(JobsReview.load(jobs), Mappings.Kind.CATALOG, catalogs, Jobs::withCatalog);
    return tag.isPresent()
        ? follow(all, tag.get(), console)
        : ask(all, subject.orElseThrow(), console);
  }

  private Outcome ask(Jobs all, String name, Console console) {
    Impact impact =
        CommandException.checking(
            Outcome.BAD_USAGE, () -> upstream ? all.upstream(name) : all.downstream(name));
    String answer =
        switch (format) {
          case TEXT -> impact.render() + "\n";
          case JSON -> impact.toJson() + "\n";
          case SVG -> impact.toSvg();
          case HTML -> impact.toHtml();
        };
    write(answer, impact.warnings(), console);
    return strict && !impact.warnings().isEmpty() ? Outcome.FAILED : Outcome.FINE;
  }

  private Outcome follow(Jobs all, String key, Console console) {
    TagLeaks leaks = all.tagLeaks(declarations.orElseThrow().load(), key);
    write(
        (format == Format.JSON ? leaks.toJson() : leaks.render()) + "\n",
        leaks.warnings(),
        console);
    return leaks.flows().isEmpty() && (!strict || leaks.warnings().isEmpty())
        ? Outcome.FINE
        : Outcome.FAILED;
  }

  private void write(String answer, List<String> warnings, Console console) {
    UserFiles.writeOrPrint(out, answer, console);
    // Only printed text is sure to be read by a person.
    if (format != Format.TEXT || out.isPresent()) {
      warnings.forEach(console::note);
    }
    out.ifPresent(file -> noteOtherExtension(file, console));
  }

  /** Unlike a diagram's, the format does not follow the extension, which is easy to miss. */
  private void noteOtherExtension(Path file, Console console) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String written = format.name().toLowerCase(Locale.ROOT);
    for (String other : Choices.names(Format.class)) {
      if (!other.equals(written) && name.endsWith("." + other)) {
        console.note(
            file
                + " holds "
                + written
                + ", since an extension does not choose the format. For "
                + other
                + ", give that format.");
      }
    }
  }
}
