package dev.deltarecords.lineage.internal.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.lineage.internal.detail.Details;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.detail.SourceDetail;
import dev.deltarecords.lineage.internal.io.Json;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result as OpenLineage's column-lineage dataset facet. */
public final class OpenLineageFacet {
  private static final String PRODUCER = "pkg:maven/dev.deltarecords/delta-records-lineage";
  private static final String SCHEMA =
      "https://openlineage.io/spec/facets/1-2-0/ColumnLineageDatasetFacet.json#/$defs/ColumnLineageDatasetFacet";

  private OpenLineageFacet() {}

  /** Returns the facet as JSON, with every input dataset in the given namespace. */
  public static String render(Lineage lineage, String namespace) {
    ObjectNode facet =
        JsonNodeFactory.instance.objectNode().put("_producer", PRODUCER).put("_schemaURL", SCHEMA);
    Details details = Details.of(lineage.columns());
    ObjectNode fields = facet.putObject("fields");
    for (ColumnLineage column : lineage.columns()) {
      // Fields are keyed by name, so columns that share a name share an entry.
      ArrayNode inputs = fields.withObjectProperty(column.name()).withArrayProperty("inputFields");
      for (SourceColumn source : column.sources()) {
        describe(input(inputs, namespace, source), column, details.find(column, source));
      }
    }
    ArrayNode dataset = facet.putArray("dataset");
    Map<SourceColumn, ArrayNode> listed = new HashMap<>();
    Stream.concat(lineage.uses().stream(), details.sourceUses().stream())
        // A column that is only discarded has no effect on the data.
        .filter(use -> use.kind().affectsRows())
        .sorted(
            Comparator.comparing((ColumnUse use) -> use.column().fqn())
                .thenComparing(ColumnUse::kind))
        .forEach(
            use ->
                listed
                    .computeIfAbsent(use.column(), column -> input(dataset, namespace, column))
                    .addObject()
                    .put("type", "INDIRECT")
                    .put("subtype", use.kind().name())
                    .put("masking", false));
    return Json.write(facet, 2) + "\n";
  }

  /** Adds an input field, and returns its list of transformations to be filled in. */
  private static ArrayNode input(ArrayNode inputs, String namespace, SourceColumn source) {
    return inputs
        .addObject()
        .put("namespace", namespace)
        .put("name", source.table().fqn())
        .put("field", source.column())
        .putArray("transformations");
  }

  /** A result that an earlier release saved has no detail, so its masking is left unsaid. */
  private static void describe(
      ArrayNode transformations, ColumnLineage column, @Nullable SourceDetail detail) {
    for (Role role : detail == null ? List.of(outermost(column)) : detail.roles()) {
      ObjectNode transformation =
          transformations
              .addObject()
              .put("type", role.isDirect() ? "DIRECT" : "INDIRECT")
              .put("subtype", role.name())
              .put("description", column.transformation());
      if (detail != null) {
        transformation.put("masking", detail.masked().contains(role));
      }
    }
  }

  private static Role outermost(ColumnLineage column) {
    return switch (column.transformationType()) {
      case IDENTITY -> Role.IDENTITY;
      case AGGREGATE -> Role.AGGREGATION;
      default -> Role.TRANSFORMATION;
    };
  }
}
