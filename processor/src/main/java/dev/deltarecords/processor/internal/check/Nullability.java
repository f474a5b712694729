package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.Written;

/**
 * What a component says about null, each way in the user's own words; empty if nothing.
 *
 * @param required why it is {@code NOT NULL}
 * @param nullable why it is nullable
 */
record Nullability(String required, String nullable) {
  private static final String NULL_MARKED = "@NullMarked";
  private static final String PRIMITIVE = "its primitive type";

  /** Where a component ends up, which decides what counts. */
  enum Role {
    COLUMN,
    /** Nullness annotations never make it {@code NOT NULL}, as a jar may hide them. */
    EMBEDDED_COLUMN,
    /** Not even a primitive is {@code NOT NULL}, as Delta refuses that in most places. */
    FIELD
  }

  static Nullability of(Component component, Role role, boolean nullMarked) {
    Written column = component.get(Column.class);
    boolean optional = KnownTypes.isOptional(component.type());
    String nullable = "";
    if (optional) {
      nullable = "Optional";
    } else if (component.markedNullable()) {
      nullable = "@Nullable";
    } else if (column.flag("nullable", false)) {
      nullable = "\"nullable = true\"";
    }
    String required = "";
    if (!column.flag("nullable", true)) {
      required = "\"nullable = false\"";
    } else if (role != Role.FIELD && component.type().isPrimitive()) {
      required = PRIMITIVE;
    } else if (role == Role.COLUMN && component.markedNonNull()) {
      required = "@NonNull";
    } else if (role == Role.COLUMN && nullMarked && !optional && !component.markedNullable()) {
      required = NULL_MARKED;
    }
    return new Nullability(required, nullable);
  }

  boolean isRequired() {
    return !required.isEmpty();
  }

  boolean conflicts() {
    return isRequired() && !nullable.isEmpty();
  }

  String remedy() {
    return switch (required) {
      case NULL_MARKED -> "Use @Nullable instead.";
      case PRIMITIVE -> "Use the boxed type, or remove " + nullable + ".";
      default -> "Remove one of the two.";
    };
  }
}
