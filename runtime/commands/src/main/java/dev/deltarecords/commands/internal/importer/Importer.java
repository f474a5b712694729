package dev.deltarecords.commands.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.CatalogContents;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the records that declare live tables just as they are. */
public final class Importer {
  private Importer() {}

  /**
   * What came of an import.
   *
   * @param sources each file's content, by its path below the source root
   * @param supporting the sources that declare no imported table, each with the text that another
   *     file must have to stand in for it
   * @param tables how many live tables have a record
   * @param skipped the tables that have none, and why
   * @param notes where a record differs from what one would expect
   */
  public record Result(
      Map<String, String> sources,
      Map<String, List<String>> supporting,
      int tables,
      List<String> skipped,
      List<String> notes) {}

  /** Puts one schema's records in the package, and those of several in packages below it. */
  public static Result run(CatalogContents contents, String packageName) {
    Adoption adoption = new Adoption(contents);
    Map<SchemaName, String> packages = packages(contents.schemas(), packageName);
    Map<SchemaName, Identifiers> typeNames = new HashMap<>();
    Map<TableName, JavaClass> classes = new HashMap<>();
    for (Adoption.Adopted each : adoption.tables()) {
      TableName name = each.table().name();
      classes.put(
          name,
          new JavaClass(
              requireNonNull(packages.get(each.home())),
              typeNames
                  .computeIfAbsent(each.home(), home -> new Identifiers())
                  .table(name.table())));
    }
    Map<String, String> sources = new TreeMap<>();
    Map<String, List<String>> supporting = new TreeMap<>();
    Map<SchemaName, Integer> revisions = new TreeMap<>();
    for (Adoption.Adopted each : adoption.tables()) {
      RecordWriter writer =
          new RecordWriter(
              each.table(),
              each.home(),
              classes,
              requireNonNull(typeNames.get(each.home())).copy());
      sources.put(requireNonNull(classes.get(each.table().name())).path(), writer.write());
      revisions.merge(each.home(), each.table().revision(), Math::max);
      if (each.table().scope() == TableScope.REFERENCE) {
        TableName name = each.table().name();
        supporting.put(
            requireNonNull(classes.get(name)).path(), List.of("name = \"" + name.table() + "\""));
      }
    }
    revisions.forEach(
        (schema, revision) -> {
          JavaClass info = new JavaClass(requireNonNull(packages.get(schema)), "package-info");
          sources.put(info.path(), packageInfo(info.packageName(), schema, revision));
          supporting.put(
              info.path(),
              List.of(
                  "@NullMarked",
                  "catalog = \"" + schema.catalog() + "\"",
                  "schema = \"" + schema.schema() + "\""));
        });
    int tables =
        (int)
            adoption.tables().stream()
                .filter(each -> each.table().scope() != TableScope.REFERENCE)
                .count();
    return new Result(sources, supporting, tables, adoption.skipped(), adoption.notes());
  }

  private static Map<SchemaName, String> packages(List<SchemaName> schemas, String root) {
    boolean oneCatalog = schemas.stream().map(SchemaName::catalog).distinct().count() == 1;
    Identifiers names = new Identifiers();
    Map<SchemaName, String> packages = new HashMap<>();
    for (SchemaName schema : schemas) {
      packages.put(
          schema,
          schemas.size() == 1
              ? root
              : root + "." + names.subpackage(oneCatalog ? schema.schema() : schema.toString()));
    }
    return packages;
  }

  /** The revision is the highest of the tables', since a lower one would never write to them. */
  private static String packageInfo(String packageName, SchemaName schema, int revision) {
    Annotation annotation =
        new Annotation("DeltaSchema")
            .text("catalog", schema.catalog())
            .text("schema", schema.schema());
    if (revision > 0) {
      annotation.code("revision", revision);
    }
    return "@NullMarked\n"
        + annotation.render("")
        + "\npackage "
        + packageName
        + ";\n\n"
        + "import dev.deltarecords.annotations.DeltaSchema;\nimport org.jspecify.annotations.NullMarked;\n";
  }
}
