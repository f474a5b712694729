package dev.deltarecords.commands.internal.importer;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.Site;
import dev.deltarecords.domain.table.Unmodelled;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Declares the masks, the row filter and the grants that a record can. A sync keeps the others. */
final class DeclarableGovernance {
  private DeclarableGovernance() {}

  /**
   * Adds them to a builder that has these columns and none of them.
   *
   * @return a remark on each that is left out
   */
  static List<String> addTo(DesiredTable.Builder builder, ObservedTable live, List<Column> plain) {
    List<Column> columns = new ArrayList<>();
    for (Column column : plain) {
      columns.add(
          live.column(column.name()).flatMap(Column::mask).map(column::withMask).orElse(column));
    }
    List<Grant> grants = new ArrayList<>(live.grants());
    builder.replaceColumns(columns).replaceGrants(grants);
    live.rowFilter().ifPresent(builder::rowFilter);

    Set<String> leftOut = new LinkedHashSet<>();
    for (Problem problem : builder.problems()) {
      Site site = problem.site();
      if (problem.isError() && site.part() == Site.Part.MASK) {
        columns.set(site.index(), plain.get(site.index()));
        leftOut.add("the mask of " + plain.get(site.index()).name());
      } else if (problem.isError() && site.part() == Site.Part.ROW_FILTER) {
        builder.withoutRowFilter();
        leftOut.add("the row filter");
      } else if (problem.isError() && site.part() == Site.Part.GRANT) {
        grants.remove(live.grants().get(site.index()));
        leftOut.add("the grants to " + live.grants().get(site.index()).principal());
      }
    }
    builder.replaceColumns(columns).replaceGrants(grants);
    live.unmodelled(Unmodelled.Kind.MASK)
        .forEach(found -> leftOut.add("the mask of " + found.name()));
    live.unmodelled(Unmodelled.Kind.ROW_FILTER).forEach(found -> leftOut.add("the row filter"));

    List<String> remarks = new ArrayList<>();
    leftOut.forEach(
        item -> remarks.add("No record can declare " + item + ". A sync leaves that as it is."));
    live.unmodelled(Unmodelled.Kind.UNREAD_GRANTS)
        .forEach(
            found ->
                remarks.add(
                    "Its grants could not be read, so none is declared and a sync leaves them as they are. "
                        + found.detail()));
    return remarks;
  }
}
