package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Grant;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.RowFilter;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.processor.internal.source.Written;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a record's masks, row filter and grants. */
record GovernanceDraft(Outline outline, TableScope scope) {
  /** Returns a member's column with its mask. */
  Column column(Member member) {
    Column column = outline.column(member);
    Written mask = member.component().find(Mask.class).orElse(null);
    return mask == null
        ? column
        : policy(mask, "using", entry -> neighbour(member, entry))
            .map(column::withMask)
            .orElse(column)
            .withRemovedMask(mask.text("removed"));
  }

  /** Adds the row filter and the grants. */
  void addTo(DesiredTable.Builder builder) {
    for (Written filter : outline.record.all(RowFilter.class)) {
      policy(filter, "on", outline.members::resolve).ifPresent(builder::rowFilter);
      builder.removedRowFilter(filter.text("removed"));
    }
    for (Written grant : grants()) {
      builder.grant(
          new dev.deltarecords.domain.table.Grant(grant.text("to"), grant.strings("privileges")));
    }
  }

  /** Returns the record's grants, and then the package's to other principals. */
  List<Written> grants() {
    List<Written> own = outline.record.all(Grant.class);
    Stream<Written> shared =
        outline.schema.annotations("grants").stream()
            .filter(grant -> scope.manages(Aspect.GRANTS))
            .filter(
                grant ->
                    own.stream()
                        .noneMatch(other -> other.text("to").equalsIgnoreCase(grant.text("to"))));
    return Stream.concat(own.stream(), shared).toList();
  }

  /** An annotation that says nothing gets a policy with no function, which the domain refuses. */
  private static Optional<AccessPolicy> policy(
      Written written, String argument, UnaryOperator<String> columns) {
    List<String> entries = written.strings(argument);
    return written.text("function").isEmpty()
            && entries.isEmpty()
            && !written.text("removed").isEmpty()
        ? Optional.empty()
        : Optional.of(
            new AccessPolicy(written.text("function"), entries.stream().map(columns).toList()));
  }

  /** In an embedded record, a component's name means that record's own, whatever its prefix. */
  private String neighbour(Member member, String entry) {
    return outline
        .members
        .column(member.embeddedIn() + entry)
        .map(Member::name)
        .orElseGet(() -> outline.members.resolve(entry));
  }
}
