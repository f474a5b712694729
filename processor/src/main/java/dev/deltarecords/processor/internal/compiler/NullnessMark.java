package dev.deltarecords.processor.internal.compiler;

import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.VariableElement;

/** What an annotation of any library says about null. */
enum NullnessMark {
  NULLABLE,
  NON_NULL,
  NONE;

  static NullnessMark of(AnnotationMirror mirror) {
    return switch (Mirrors.simpleName(mirror)) {
      case "Nullable", "CheckForNull" -> NULLABLE;
      case "NonNull", "NotNull", "Nonnull" -> ofRequirement(mirror);
      default -> NONE;
    };
  }

  /** A column that refuses null always would refuse rows that such an annotation allows. */
  private static NullnessMark ofRequirement(AnnotationMirror mirror) {
    Object when = Mirrors.argument(mirror, "when").map(AnnotationValue::getValue).orElse("");
    // JSR 305 defines its own @Nullable and @CheckForNull in this way.
    if (when instanceof VariableElement constant) {
      return constant.getSimpleName().contentEquals("ALWAYS") ? NON_NULL : NULLABLE;
    }
    // Bean Validation has groups. OVal has profiles, and a formula for "when".
    return when.equals("")
            && appliesByDefault(mirror, "groups")
            && appliesByDefault(mirror, "profiles")
        ? NON_NULL
        : NONE;
  }

  private static boolean appliesByDefault(AnnotationMirror mirror, String argument) {
    List<AnnotationValue> chosen =
        Mirrors.argument(mirror, argument).map(Mirrors::items).orElse(List.of());
    return chosen.isEmpty()
        || chosen.stream()
            .anyMatch(
                each ->
                    String.valueOf(each.getValue())
                        .matches("default|(?:javax|jakarta)\\.validation\\.groups\\.Default"));
  }
}
