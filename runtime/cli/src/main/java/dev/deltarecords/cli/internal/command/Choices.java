package dev.deltarecords.cli.internal.command;

import dev.deltarecords.domain.internal.Names;
import java.util.List;

/** Reads the name of a format, the same way for every front. */
public final class Choices {
  private Choices() {}

  /** Returns the constant of this name, in any case. */
  public static <E extends Enum<E>> E format(Class<E> type, String name) {
    List<E> all = List.of(type.getEnumConstants());
    List<String> names = all.stream().map(each -> Names.lower(each.name())).toList();
    int index = names.indexOf(Names.lower(name));
    if (index < 0) {
      throw CommandException.usage(
          "The format is one of "
              + String.join(", ", names)
              + ", but it is \""
              + name
              + "\"."
              + Names.didYouMean(name, names));
    }
    return all.get(index);
  }
}
