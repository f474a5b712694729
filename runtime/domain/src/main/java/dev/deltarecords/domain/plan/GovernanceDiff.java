package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares masks, the row filter and grants. What the declaration does not mention stays. */
record GovernanceDiff(DesiredTable desired, ObservedTable observed, ColumnDiff columns) {
  /** Returns the differences in the masks and the row filter. */
  List<Difference> policies() {
    if (!desired.declaresPolicies()) {
      return List.of();
    }
    Map<String, AccessPolicy> masks = new HashMap<>();
    for (Column column : observed.columns()) {
      column.mask().ifPresent(mask -> masks.put(renamed(column.name()), mask));
    }
    List<Difference> out = new ArrayList<>();
    for (Column column : desired.columns()) {
      Optional<AccessPolicy> live = Optional.ofNullable(masks.get(Names.lower(column.name())));
      toSet(column.mask(), live).ifPresent(mask -> out.add(new SetMask(column.name(), mask, live)));
      toDrop(column.removedMask(), live)
          .ifPresent(mask -> out.add(new DropMask(column.name(), mask)));
    }
    Optional<AccessPolicy> live = observed.rowFilter();
    toSet(desired.rowFilter(), live).ifPresent(filter -> out.add(new SetRowFilter(filter, live)));
    toDrop(desired.removedRowFilter(), live)
        .ifPresent(filter -> out.add(new DropRowFilter(filter)));
    return out;
  }

  private Optional<AccessPolicy> toSet(
      Optional<AccessPolicy> declared, Optional<AccessPolicy> live) {
    return declared
        .map(policy -> policy.on(desired.name()))
        .filter(policy -> live.filter(found -> isSame(policy, found)).isEmpty());
  }

  private Optional<AccessPolicy> toDrop(String removed, Optional<AccessPolicy> live) {
    String function = AccessPolicy.of(removed).on(desired.name()).function();
    return live.filter(found -> found.on(desired.name()).function().equals(function));
  }

  private boolean isSame(AccessPolicy declared, AccessPolicy live) {
    return declared.function().equals(live.on(desired.name()).function())
        && Names.lower(declared.columns())
            .equals(live.columns().stream().map(this::renamed).toList());
  }

  private String renamed(String liveColumn) {
    return Names.lower(columns.afterRenames(ColumnPath.of(liveColumn)).column());
  }

  /** Returns the revokes and grants that give each declared principal just its privileges. */
  static List<Difference> grants(List<Grant> declared, List<Grant> live) {
    List<Difference> out = new ArrayList<>();
    for (Grant wanted : declared) {
      Grant held =
          live.stream()
              .filter(grant -> Names.same(grant.principal(), wanted.principal()))
              .findFirst()
              .orElseGet(() -> Grant.of(wanted.principal()));
      Grant extra = less(held, wanted);
      // Revoking ALL PRIVILEGES takes the single ones with it, so those are granted again.
      Grant missing =
          extra.privileges().contains(Grant.ALL_PRIVILEGES) ? wanted : less(wanted, held);
      if (!extra.privileges().isEmpty()) {
        out.add(new RevokePrivileges(extra));
      }
      if (!missing.privileges().isEmpty()) {
        out.add(new GrantPrivileges(missing));
      }
    }
    return out;
  }

  private static Grant less(Grant all, Grant some) {
    return new Grant(
        all.principal(),
        all.privileges().stream().filter(each -> !some.privileges().contains(each)).toList());
  }
}
