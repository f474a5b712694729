package dev.deltarecords.commands.internal;

import dev.deltarecords.domain.internal.Names;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Checks a word that must be one of a few, such as the name of a format. */
final class Choices {
  private Choices() {}

  /** Returns the constant of this name, in any case. */
  static <E extends Enum<E>> E format(Class<E> type, String name) {
    List<String> names = names(type);
    int index = names.indexOf(Names.lower(name));
    if (index < 0) {
      throw refusal(
          "The format is one of " + String.join(", ", names) + ", but it is \"" + name + "\".",
          name,
          names);
    }
    return type.getEnumConstants()[index];
  }

  static List<String> names(Class<? extends Enum<?>> type) {
    return Stream.of(type.getEnumConstants()).map(each -> Names.lower(each.name())).toList();
  }

  /** Returns a usage error, which suggests the choice that the word is a misspelling of, if any. */
  static CommandException refusal(String message, String word, List<String> choices) {
    return CommandException.usage(
        message + (choices.contains(word) ? "" : Names.didYouMean(word, choices)));
  }

  static String didYouMean(String word, Collection<String> choices) {
    return Names.didYouMean(word, choices);
  }
}
