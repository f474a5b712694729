package dev.deltarecords.processor.internal.check;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.processor.internal.source.JavaType;
import java.util.ArrayList;
import java.util.List;

/** The CHECK that {@code checkEnum} asks for. */
record EnumCheck(Member member, String name, String expression) {
  static List<EnumCheck> all(Outline outline, List<Finding> findings) {
    List<EnumCheck> checks = new ArrayList<>();
    for (Member member : outline.members.columns()) {
      if (!member.component().get(Column.class).flag("checkEnum", false) || !member.typed()) {
        continue;
      }
      JavaType type = member.component().type();
      JavaType value =
          type instanceof JavaType.Named optional && optional.name().equals(KnownTypes.OPTIONAL)
              ? optional.argument(0)
              : type;
      if (value instanceof JavaType.Named named && named.kind() == JavaType.Kind.ENUM) {
        checks.add(
            new EnumCheck(
                member, member.name() + "_enum", expression(member.name(), named.constants())));
      } else {
        findings.add(
            Code.NOT_AN_ENUM.at(member.trailTo("checkEnum"), member.component().name(), type));
      }
    }
    return checks;
  }

  /** Delta fails a row for which a CHECK is null. A constant's name needs no escaping. */
  private static String expression(String column, List<String> constants) {
    String quoted = "`" + column.replace("`", "``") + "`";
    return quoted
        + " IS NULL"
        + (constants.isEmpty()
            ? ""
            : constants.stream().collect(joining("', '", " OR " + quoted + " IN ('", "')")));
  }
}
