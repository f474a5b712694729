package dev.deltarecords.lineage.internal.analysis;

import static java.util.stream.Collectors.groupingBy;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.PartsRead;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Read;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.detail.Details;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.detail.SourceDetail;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Rewrite;
import dev.deltarecords.lineage.result.SourceColumn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the {@link Details} of a finished run. */
final class DetailsBuilder {
  private final Analysis analysis;

  DetailsBuilder(Analysis analysis) {
    this.analysis = analysis;
  }

  Details build(Relation output, List<ColumnUse> listed) {
    Map<Integer, Rewrite> rewrites = new HashMap<>();
    Map<Integer, Map<SourceColumn, SourceDetail>> sources = new HashMap<>();
    for (Column column : output.columns()) {
      rewrites.put(rewrites.size(), column.rewrite());
      sources.put(sources.size(), sources(column.value().flow()));
    }
    return new Details(rewrites, sources, fieldsRead(output), sourceUses(Set.copyOf(listed)));
  }

  private Map<SourceColumn, SourceDetail> sources(Flow flow) {
    PartsRead parts = new PartsRead();
    parts.addWhole(flow);
    Map<Integer, List<List<String>>> fields = parts.fields();
    Map<SourceColumn, SourceDetail> details = new HashMap<>();
    flow.reads.stream()
        .collect(groupingBy(read -> read.part().source()))
        .forEach(
            (source, reads) ->
                details.put(
                    analysis.origins.source(source),
                    detail(fields.getOrDefault(source, List.of()), reads)));
    return details;
  }

  private static SourceDetail detail(List<List<String>> fields, List<Read> reads) {
    List<Role> roles = reads.stream().map(Read::role).distinct().sorted().toList();
    return new SourceDetail(
        fields,
        roles,
        roles.stream()
            .filter(role -> reads.stream().allMatch(read -> read.role() != role || read.masked()))
            .toList());
  }

  private Map<SourceColumn, List<List<String>>> fieldsRead(Relation output) {
    // A lost name hides no read, but any other gap may.
    if (!analysis.findings.gaps().stream()
        .map(Gap::kind)
        .allMatch(kind -> kind == Gap.Kind.LOST_TARGET || kind == Gap.Kind.UNNAMED_TABLE)) {
      return Map.of();
    }
    PartsRead parts = analysis.uses.parts();
    output.columns().stream()
        .filter(column -> column.rewrite() != Rewrite.UNTOUCHED)
        .forEach(column -> parts.addWhole(column.value().flow()));
    Map<SourceColumn, List<List<String>>> fields = new HashMap<>();
    parts.fields().forEach((source, paths) -> fields.put(analysis.origins.source(source), paths));
    return fields;
  }

  private List<ColumnUse> sourceUses(Set<ColumnUse> listed) {
    return Stream.of(ColumnUse.Kind.values())
        .filter(ColumnUse.Kind::affectsRows)
        .flatMap(
            kind ->
                analysis.uses.of(kind).stream()
                    .mapToObj(source -> new ColumnUse(analysis.origins.source(source), kind)))
        .filter(use -> !listed.contains(use))
        .sorted(Comparator.comparing(use -> use.column().fqn()))
        .toList();
  }
}
