package dev.deltarecords.processor.internal.emit;

import dev.deltarecords.processor.internal.check.CheckedTable;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.List;

/**
 * Writes a descriptor's {@code rowType()} and {@code rows(engine)}. It names the engine's types,
 * which the processor never loads.
 */
final class RowMethods {
  private static final String PACKAGE = "dev.deltarecords.engine.rows";

  private RowMethods() {}

  /** They would not compile without the engine, or for a private record. */
  static boolean fit(TypeSource record, Sources sources) {
    return record.visibility() != TypeSource.Visibility.PRIVATE
        && sources.isTaken(PACKAGE, "RowType");
  }

  /** Returns the class's annotation: naming the record must not add a warning to a build. */
  static String suppression(Imports imports) {
    return "@"
        + imports.name(SuppressWarnings.class)
        + "({\"all\", \"auxiliaryclass\", \"deprecation\", \"removal\"})\n";
  }

  static List<String> of(CheckedTable checked, Imports imports) {
    String record = checked.record().localName();
    String rowType = imports.name(PACKAGE + ".RowType");
    String rows = imports.name(PACKAGE + ".Rows");
    String engine = imports.name(SchemaWriter.ENGINE);
    String layouts = JavaText.lines(checked.layouts().stream().map(JavaText::literal).toList());
    return List.of(
        JavaText.method(
            "Returns the binding of the record's components to the columns.",
            "public static " + rowType + "<" + record + "> rowType()",
            List.of("return " + rowType + ".of(" + record + ".class, snapshot()," + layouts + ")")),
        JavaText.method(
            "Returns the table's rows, to append and read.",
            "public static " + rows + "<" + record + "> rows(" + engine + " engine)",
            List.of("return engine.rows(rowType())")));
  }
}
