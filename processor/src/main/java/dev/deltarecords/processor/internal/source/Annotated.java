package dev.deltarecords.processor.internal.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A declaration that may carry our annotations. */
public interface Annotated {
  Position at();

  /** Returns the annotations, with repeated ones taken out of their containers. */
  List<Written> annotations();

  default List<Written> all(Class<?> type) {
    List<Written> found = new ArrayList<>(0);
    for (Written annotation : annotations()) {
      if (annotation.is(type)) {
        found.add(annotation);
      }
    }
    return found;
  }

  default Optional<Written> find(Class<?> type) {
    List<Written> found = all(type);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  /** Returns the annotation, or one with all its defaults that sits on the declaration. */
  default Written get(Class<?> type) {
    return find(type).orElseGet(() -> Written.blank(type, at()));
  }
}
