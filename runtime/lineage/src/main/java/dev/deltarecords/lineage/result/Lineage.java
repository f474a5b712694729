package dev.deltarecords.lineage.result;

import dev.deltarecords.lineage.internal.detail.Details;
import dev.deltarecords.lineage.internal.detail.SourceDetail;
import dev.deltarecords.lineage.internal.io.Json;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The column lineage of one plan.
 *
 * @param planKind the kind of statement
 * @param operation the short class name of the plan's root
 * @param targetTable the table or view that the statement acts on, if there is one and it is known
 * @param tablesRead every table that is read, also only to join or filter, sorted by full name
 * @param columns the columns of the result, or of the table written
 * @param ctes the columns of each common table expression, in order of definition
 * @param uses the base columns that are needed without being a source, sorted by full name and
 *     kind. A target's column that UPDATE or MERGE tests is here even though it feeds itself
 * @param gaps the reasons why lineage may be missing
 * @param notes remarks for people, including the message of each gap
 */
public record Lineage(
    PlanKind planKind,
    String operation,
    @Nullable TableName targetTable,
    List<TableName> tablesRead,
    List<ColumnLineage> columns,
    Map<String, List<ColumnLineage>> ctes,
    List<ColumnUse> uses,
    List<Gap> gaps,
    List<String> notes) {

  /** Copies the collections. */
  public Lineage {
    tablesRead = List.copyOf(tablesRead);
    columns = Details.copyOf(columns);
    Map<String, List<ColumnLineage>> ordered = new LinkedHashMap<>();
    ctes.forEach((name, cte) -> ordered.put(name, List.copyOf(cte)));
    ctes = Collections.unmodifiableMap(ordered);
    uses = List.copyOf(uses);
    gaps = List.copyOf(gaps);
    notes = List.copyOf(notes);
  }

  /**
   * Reads back what {@link #toMap()} gave, or its JSON decoded to maps and lists.
   *
   * @throws IllegalArgumentException if the map is not such a result
   */
  public static Lineage fromMap(Map<?, ?> map) {
    return ResultReader.lineage(map);
  }

  /**
   * Returns what an UPDATE or a MERGE does with one of {@link #columns()}. The answer goes with
   * that list, and takes no part in {@link #equals}.
   */
  public Rewrite rewriteOf(ColumnLineage column) {
    return Details.of(columns).rewrites().getOrDefault(column.ordinal(), Rewrite.NONE);
  }

  /**
   * Returns the struct fields of a base column that the plan reads anywhere, as a source or as a
   * use. Reading {@code address.geo.lat} gives {@code [[geo, lat]]}. A path stands for everything
   * inside that field, and an array or a map on the way adds no name to it.
   *
   * <p>The answer goes with {@link #columns()}, and takes no part in {@link #equals}.
   *
   * @return the paths, sorted; or none if the plan takes the column whole, picks no field of it, or
   *     this is unknown, as in a result that an earlier release saved
   */
  public List<List<String>> fieldsRead(SourceColumn column) {
    return Details.of(columns).fieldsRead().getOrDefault(column, List.of());
  }

  /**
   * Returns the struct fields of a source whose values flow into one of {@link #columns()}, in the
   * form of {@link #fieldsRead(SourceColumn)}.
   */
  public List<List<String>> fieldsRead(ColumnLineage column, SourceColumn source) {
    SourceDetail detail = Details.of(columns).find(column, source);
    return detail == null ? List.of() : detail.fields();
  }

  /** Returns the tables that feed a column, sorted by full name. */
  public List<TableName> sourceTables() {
    return columns.stream()
        .flatMap(column -> column.sources().stream())
        .map(SourceColumn::table)
        .distinct()
        .sorted(Comparator.comparing(TableName::fqn))
        .toList();
  }

  /** Returns whether every table is named and every column was followed to its sources. */
  public boolean isComplete() {
    return gaps.isEmpty();
  }

  /** Returns a new map of strings, numbers, lists and maps, with the keys of the JSON form. */
  public Map<String, @Nullable Object> toMap() {
    return ResultWriter.lineage(this);
  }

  /** Returns JSON indented by two spaces. */
  public String toJson() {
    return toJson(2);
  }

  /**
   * Returns JSON.
   *
   * @param indent spaces per level; 0 gives a single line
   */
  public String toJson(int indent) {
    return Json.write(toMap(), indent);
  }
}
