package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Passes everything through a filter for results, or one for messages, before it is shown. */
record RedactingConsole(
    Console console, UnaryOperator<String> results, UnaryOperator<String> messages)
    implements Console {
  @Override
  public void result(String text) {
    console.result(results.apply(text));
  }

  @Override
  public void note(String message) {
    console.note(messages.apply(message));
  }

  @Override
  public void error(String message) {
    console.error(messages.apply(message));
  }

  @Override
  public boolean hasColour() {
    return console.hasColour();
  }

  @Override
  public Optional<Prompt> prompt() {
    return console
        .prompt()
        .map(
            prompt ->
                new Prompt(
                    prompt.hasColour(),
                    (plan, question) ->
                        prompt.confirm().test(results.apply(plan), messages.apply(question))));
  }
}
