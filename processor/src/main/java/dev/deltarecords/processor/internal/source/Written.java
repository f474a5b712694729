package dev.deltarecords.processor.internal.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * One use of one of our annotations.
 *
 * @param type the annotation's simple name
 * @param arguments only those that were written. A class or an enum constant is its name; a value
 *     that the compiler could not resolve is {@link Missing#VALUE}
 */
public record Written(String type, Position at, Map<String, Object> arguments) {
  /** Stands for a class or constant that does not exist, or not yet. */
  public enum Missing {
    VALUE
  }

  /** Returns an annotation with every argument at its default. */
  public static Written blank(Class<?> type, Position at) {
    return new Written(type.getSimpleName(), at, Map.of());
  }

  public boolean is(Class<?> annotation) {
    return type.equals(annotation.getSimpleName());
  }

  public boolean has(String argument) {
    return arguments.containsKey(argument);
  }

  /** Returns the position of the argument, or of the annotation if it was left out. */
  public Position at(String argument) {
    return has(argument) ? at.then(argument, -1) : at;
  }

  public String text(String argument) {
    return text(argument, "");
  }

  public String text(String argument, String otherwise) {
    return arguments.get(argument) instanceof String text ? text : otherwise;
  }

  public boolean flag(String argument, boolean otherwise) {
    return arguments.get(argument) instanceof Boolean flag ? flag : otherwise;
  }

  public long number(String argument, long otherwise) {
    return arguments.get(argument) instanceof Number number ? number.longValue() : otherwise;
  }

  public List<Text> texts(String argument) {
    List<?> items = items(argument);
    List<Text> texts = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) instanceof String text) {
        texts.add(new Text(text, at.then(argument, i)));
      }
    }
    return texts;
  }

  public List<String> strings(String argument) {
    return texts(argument).stream().map(Text::value).toList();
  }

  public List<Written> annotations(String argument) {
    return items(argument).stream()
        .filter(Written.class::isInstance)
        .map(Written.class::cast)
        .toList();
  }

  /** Visits each single value at any depth that passes the test, with its position. */
  public void forEachValue(Predicate<Object> test, BiConsumer<Object, Position> visitor) {
    arguments.forEach(
        (argument, value) -> {
          List<?> items = items(argument);
          for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Written nested) {
              nested.forEachValue(test, visitor);
            } else if (test.test(items.get(i))) {
              visitor.accept(items.get(i), at.then(argument, value instanceof List ? i : -1));
            }
          }
        });
  }

  private List<?> items(String argument) {
    Object value = arguments.get(argument);
    if (value instanceof List<?> items) {
      return items;
    }
    return value == null ? List.of() : List.of(value);
  }
}
