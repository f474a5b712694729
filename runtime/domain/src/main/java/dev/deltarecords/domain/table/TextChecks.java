package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Checks that a Delta log can hold all the text of a declaration, and give it back unchanged. */
final class TextChecks {
  /**
   * A log stores the schema as one string, and its readers refuse one of over 20 million
   * characters.
   */
  private static final int MAX_CHARACTERS = 16_000_000;

  /** What a field takes in the log besides its own text, with column mapping on. */
  private static final int PER_FIELD = 250;

  private final DesiredTable.Builder table;
  private final Problems problems;
  private long characters;

  TextChecks(DesiredTable.Builder table, Problems problems) {
    this.table = table;
    this.problems = problems;
  }

  void run() {
    text(table.name.toString(), () -> Site.of(Part.TABLE_NAME));
    text(table.comment, () -> Site.of(Part.TABLE_COMMENT));
    text(table.location, () -> Site.of(Part.LOCATION));
    text(table.renamedFrom, () -> Site.of(Part.TABLE_RENAMED_FROM));
    text(table.schemaComment, () -> Site.of(Part.SCHEMA_COMMENT));
    table.tags.forEach(
        (key, value) -> text(key + " " + value, () -> Site.of(Part.TABLE_TAG).atKey(key)));
    table.properties.forEach(
        (key, value) -> text(key + " " + value, () -> Site.of(Part.PROPERTY_VALUE).atKey(key)));
    if (table.primaryKey != null) {
      text(table.primaryKey.name(), () -> Site.of(Part.PRIMARY_KEY_NAME));
    }
    IntStream.range(0, table.foreignKeys.size())
        .forEach(
            i ->
                text(
                    table.foreignKeys.get(i).key().name(),
                    () -> Site.of(Part.FOREIGN_KEY_NAME, i)));
    IntStream.range(0, table.checks.size())
        .forEach(
            i ->
                text(
                    table.checks.get(i).getKey() + " " + table.checks.get(i).getValue(),
                    () -> Site.of(Part.CHECK_EXPRESSION, i)));
    for (int i = 0; i < table.columns.size(); i++) {
      column(i, ColumnPath.of(table.columns.get(i).name()), table.columns.get(i));
    }
    if (characters > MAX_CHARACTERS) {
      problems.error(
          "TableTooLarge",
          Site.of(Part.TABLE),
          "A table's definition takes at most "
              + MAX_CHARACTERS
              + " characters in its Delta log, but this one would take about "
              + characters
              + ". Shorten its comments, or split the table.");
    }
  }

  private void column(int index, ColumnPath path, Column column) {
    characters += PER_FIELD;
    text(column.name(), () -> Site.of(Part.COLUMN_NAME, index, path));
    text(column.comment(), () -> Site.of(Part.COLUMN_COMMENT, index, path));
    text(column.defaultValue(), () -> Site.of(Part.DEFAULT_VALUE, index, path));
    text(column.generatedAs(), () -> Site.of(Part.GENERATED_AS, index, path));
    text(column.backfill(), () -> Site.of(Part.BACKFILL, index, path));
    text(column.convertedBy(), () -> Site.of(Part.CONVERTED_BY, index, path));
    column
        .tags()
        .forEach(
            (key, value) ->
                text(key + " " + value, () -> Site.of(Part.COLUMN_TAG, index, path).atKey(key)));
    Nesting.inside(column.type()).forEach(inner -> column(index, path.child(inner.name()), inner));
  }

  private void text(String text, Supplier<Site> site) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      characters += c < ' ' ? 6 : c == '"' || c == '\\' ? 2 : Character.charCount(c);
      if (Character.getType(c) == Character.SURROGATE) {
        problems.error(
            "InvalidText",
            site.get(),
            "Text must be valid Unicode, but this has "
                + quote("\\u" + HexFormat.of().toHexDigits((char) c))
                + ", which is half of a character and cannot be stored. Remove it, or add its other half.");
        return;
      }
    }
  }
}
