package dev.deltarecords.lineage.internal.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.lineage.internal.io.Json;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;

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
    ObjectNode fields = facet.putObject("fields");
    for (ColumnLineage column : lineage.columns()) {
      // Fields are keyed by name, so columns that share a name share an entry.
      ArrayNode inputs = fields.withObjectProperty(column.name()).withArrayProperty("inputFields");
      for (SourceColumn source : column.sources()) {
        input(inputs, namespace, source)
            .put("type", "DIRECT")
            .put("subtype", subtype(column))
            .put("description", column.transformation());
      }
    }
    ArrayNode dataset = facet.putArray("dataset");
    for (ColumnUse use : lineage.uses()) {
      // A column that is only discarded has no effect on the data, which is what the facet is
      // about.
      if (use.kind().affectsRows()) {
        input(dataset, namespace, use.column())
            .put("type", "INDIRECT")
            .put("subtype", use.kind().name());
      }
    }
    return Json.write(facet, 2) + "\n";
  }

  /** Adds an input field, and returns its transformation to be filled in. */
  private static ObjectNode input(ArrayNode inputs, String namespace, SourceColumn source) {
    return inputs
        .addObject()
        .put("namespace", namespace)
        .put("name", source.table().fqn())
        .put("field", source.column())
        .putArray("transformations")
        .addObject();
  }

  private static String subtype(ColumnLineage column) {
    return switch (column.transformationType()) {
      case IDENTITY -> "IDENTITY";
      case AGGREGATE -> "AGGREGATION";
      default -> "TRANSFORMATION";
    };
  }
}
