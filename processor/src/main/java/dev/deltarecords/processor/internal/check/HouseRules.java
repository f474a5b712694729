package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.Require;
import dev.deltarecords.annotations.Tag;
import dev.deltarecords.processor.internal.source.Written;
import java.util.List;
import java.util.Set;

/**
 * Checks what a package's {@code require}, {@code requiredTags} and {@code maskedTags} ask of its
 * tables.
 */
final class HouseRules {
  private HouseRules() {}

  static void check(Outline outline, Set<String> tags, List<Finding> findings) {
    List<String> rules = outline.schema.strings("require");
    Written table = outline.table;
    String name = outline.record.simpleName();
    if (rules.contains(Require.TABLE_COMMENT.name()) && table.text("comment").isBlank()) {
      findings.add(Code.MISSING_TABLE_COMMENT.at(table.at("comment"), name));
    }
    if (rules.contains(Require.PRIMARY_KEY.name()) && outline.primaryKey.isEmpty()) {
      findings.add(Code.MISSING_PRIMARY_KEY.at(outline.record.at(), name));
    }
    for (String key : outline.schema.strings("requiredTags")) {
      if (!tags.contains(key)) {
        findings.add(Code.MISSING_TAG.at(table.at("tags"), key, name));
      }
    }
    masks(outline, findings);
    if (rules.contains(Require.COLUMN_COMMENTS.name())) {
      for (Member member : outline.members.columns()) {
        if (member.column().comment().isBlank()) {
          findings.add(Code.MISSING_COLUMN_COMMENT.at(member.trailTo("comment"), member.name()));
        }
      }
    }
  }

  /** A table's record that serves as a struct brings its values along, but not its masks. */
  private static void masks(Outline outline, List<Finding> findings) {
    List<String> keys = outline.schema.strings("maskedTags");
    for (Member column : keys.isEmpty() ? List.<Member>of() : outline.members.columns()) {
      Written mask = column.component().get(Mask.class);
      if (!mask.text("function").isEmpty()) {
        continue;
      }
      for (Member member : outline.members.within(column)) {
        member.component().all(Tag.class).stream()
            .map(tag -> tag.text("key"))
            .filter(key -> keys.stream().anyMatch(key::equalsIgnoreCase))
            .findFirst()
            .ifPresent(
                key ->
                    findings.add(
                        Code.MISSING_MASK.at(
                            column.trail(), key, member.path(), column.component().name())));
      }
    }
  }
}
