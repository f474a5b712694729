package dev.deltarecords.commands.internal.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An addition to a report.
 *
 * @param lines plain text for people; with none, the section is only in the JSON
 * @param key the JSON report's field for it
 * @param value that field's maps, lists and scalars
 */
public record Section(String title, List<String> lines, String key, @Nullable Object value) {
  /** Copies the lines. */
  public Section {
    lines = List.copyOf(lines);
  }
}
