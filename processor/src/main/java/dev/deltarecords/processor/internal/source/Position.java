package dev.deltarecords.processor.internal.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A place in the source, by name, since compiler elements do not survive a round.
 *
 * @param owner the qualified name of a type, or of a package followed by {@code .package-info}
 * @param member a component or field of the owner; empty for the owner itself
 * @param steps an annotation there, then an argument of it, and so on inwards
 */
public record Position(String owner, String member, List<Step> steps) {
  private static final String PACKAGE_INFO = ".package-info";

  /**
   * An annotation and which repeat of it, or an argument and which of its items.
   *
   * @param index negative for an argument as a whole
   */
  public record Step(String name, int index) {}

  public static Position ofType(String name) {
    return new Position(name, "", List.of());
  }

  public static Position ofPackage(String name) {
    return ofType(name + PACKAGE_INFO);
  }

  public Position member(String name) {
    return new Position(owner, name, List.of());
  }

  public Position then(String name, int index) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(new Step(name, index));
    return new Position(owner, member, List.copyOf(longer));
  }

  /** Returns the package's name if the owner is a package. */
  public Optional<String> packageName() {
    return owner.endsWith(PACKAGE_INFO)
        ? Optional.of(owner.substring(0, owner.length() - PACKAGE_INFO.length()))
        : Optional.empty();
  }
}
