package dev.deltarecords.processor.internal.source;

import java.util.ArrayList;
import java.util.List;

/**
 * A record, or another type that has our annotations by mistake.
 *
 * @param name the qualified name
 * @param kind the keyword that declares it
 * @param nullMarked whether it is in JSpecify's {@code NullMarked} code
 */
public record TypeSource(
    String name,
    String packageName,
    String kind,
    Visibility visibility,
    List<String> typeParameters,
    boolean nullMarked,
    List<Written> annotations,
    List<Component> components)
    implements Annotated {

  /** The least access among a type and those around it. */
  public enum Visibility {
    PUBLIC,
    PACKAGE,
    PRIVATE
  }

  @Override
  public Position at() {
    return Position.ofType(name);
  }

  public boolean isRecord() {
    return kind.equals("record");
  }

  public String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Returns the name within the package, such as {@code Sales.Order}. */
  public String localName() {
    return Sources.localName(packageName, name);
  }

  /** Returns this record with the nullness annotations that an earlier build saw in its source. */
  public TypeSource withNullnessOf(GeneratedClass earlier) {
    List<Component> restored = new ArrayList<>();
    for (Component each : components) {
      restored.add(
          new Component(
              each.name(),
              each.at(),
              each.type(),
              each.annotations(),
              earlier.nullable().contains(each.name()),
              earlier.nonNull().contains(each.name())));
    }
    return new TypeSource(
        name, packageName, kind, visibility, typeParameters, nullMarked, annotations, restored);
  }
}
