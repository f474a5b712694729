package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.TableProperties;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One line of a report. Names and values are verbatim, never escaped.
 *
 * @param kind what is changed, such as {@code columns} or {@code tags}
 * @param operation {@code add}, {@code remove} or {@code change}
 */
public record ChangeRecord(
    String kind, String operation, String subject, String detail, Risk risk) {
  static final String ROWS = "rows";
  static final String MASKS = "masks";
  static final String FILTERS = "filters";
  static final String GRANTS = "grants";

  /** Returns {@code +}, {@code -} or {@code ~}. */
  public String symbol() {
    return switch (operation) {
      case "add" -> "+";
      case "remove" -> "-";
      default -> "~";
    };
  }

  /** Returns every risk that applies; none for a safe change. {@link #risk()} gives just one. */
  public List<Risk> risks() {
    if (risk == Risk.SAFE) {
      return exposesData() ? List.of(Risk.EXPOSES_DATA) : List.of();
    }
    Set<Risk> all = EnumSet.of(risk);
    if (kind.equals(ROWS)) {
      all.add(Risk.REWRITES_ROWS);
    } else if (kind.equals("columns") && operation.equals("remove")) {
      all.add(Risk.BREAKS_READERS);
    } else if (kind.equals("properties") && subject.equals(TableProperties.COLUMN_MAPPING_MODE)) {
      all.add(Risk.IRREVERSIBLE);
    } else if (exposesData()) {
      all.add(Risk.EXPOSES_DATA);
    }
    return List.copyOf(all);
  }

  private boolean exposesData() {
    return switch (kind) {
      case GRANTS -> operation.equals("add");
      case MASKS, FILTERS -> !operation.equals("add");
      case "tags" -> operation.equals("remove") && subject.startsWith("column ");
      default -> false;
    };
  }

  /** Returns the symbol, the subject and the detail, if any. */
  @Override
  public String toString() {
    return symbol() + " " + subject + (detail.isEmpty() ? "" : " " + detail);
  }

  ChangeRecord at(Risk level) {
    return new ChangeRecord(kind, operation, subject, detail, level);
  }

  static ChangeRecord add(String kind, String subject, String detail) {
    return new ChangeRecord(kind, "add", subject, detail, Risk.SAFE);
  }

  static ChangeRecord remove(String kind, String subject) {
    return remove(kind, subject, "");
  }

  static ChangeRecord remove(String kind, String subject, String detail) {
    return new ChangeRecord(kind, "remove", subject, detail, Risk.SAFE);
  }

  static ChangeRecord policy(
      String kind, String subject, AccessPolicy policy, Optional<AccessPolicy> previous) {
    return expression(
        kind, subject, "= " + policy, previous.map(AccessPolicy::toString).orElse(""));
  }

  static ChangeRecord change(String kind, String subject, String detail) {
    return new ChangeRecord(kind, "change", subject, detail, Risk.SAFE);
  }

  static ChangeRecord set(String kind, String subject, String value, Optional<String> previous) {
    return expression(
        kind, subject, "= " + quote(value), previous.map(ChangeRecord::quote).orElse(""));
  }

  static ChangeRecord expression(String kind, String subject, String detail, String previous) {
    return previous.isEmpty()
        ? add(kind, subject, detail)
        : change(kind, subject, detail + " (was " + previous + ")");
  }

  static ChangeRecord comment(String subject, String comment) {
    return change("comments", subject, comment.isEmpty() ? "(unset)" : quote(comment));
  }

  static String quote(String text) {
    return "'" + text + "'";
  }

  static String list(List<?> items) {
    return items.stream().map(String::valueOf).collect(joining(", ", "(", ")"));
  }
}
