package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks masks, the row filter and grants. */
record GovernanceChecks(DesiredTable.Builder table, Problems problems) {
  private static final List<String> PRIVILEGES =
      List.of("SELECT", "MODIFY", "APPLY TAG", "MANAGE", Grant.ALL_PRIVILEGES);

  void run() {
    for (int i = 0; i < table.columns.size(); i++) {
      Column column = table.columns.get(i);
      if (column.mask().isPresent() || !column.removedMask().isEmpty()) {
        policy(
            "mask",
            column.mask(),
            column.removedMask(),
            Site.of(Part.MASK, i, ColumnPath.of(column.name())));
      }
    }
    policy(
        "row filter",
        Optional.ofNullable(table.rowFilter),
        table.removedRowFilter,
        Site.of(Part.ROW_FILTER));
    Set<String> principals = new HashSet<>();
    for (int i = 0; i < table.grants.size(); i++) {
      grant(table.grants.get(i), principals, Site.of(Part.GRANT, i));
    }
  }

  private void policy(String what, Optional<AccessPolicy> policy, String removed, Site site) {
    if (policy.isEmpty()) {
      if (!removed.isEmpty()) {
        function(what, AccessPolicy.of(removed), site);
      }
      return;
    }
    if (!removed.isEmpty()) {
      problems.error(
          "InvalidPolicy",
          site,
          "A "
              + what
              + " is either set or removed, but this one is both. Take out \"removed\" and keep \"function\" to replace a live one, or keep only \"removed\".");
      return;
    }
    function(what, policy.get(), site);
    List<String> columns = policy.get().columns();
    for (int i = 0; i < columns.size(); i++) {
      String name = columns.get(i);
      if (ColumnLookup.find(table.columns, name).isEmpty()) {
        problems.error(
            "UnknownColumn",
            site.atEntry(i),
            "A "
                + what
                + " must be given declared top-level columns, but there is no "
                + quote(name)
                + ". Declare it or correct the name."
                + Names.didYouMean(name, ColumnLookup.names(table.columns)));
      }
    }
    if (!table.checks.isEmpty()) {
      problems.warning(
          "CheckBesidePolicy",
          site,
          "Unity Catalog takes no CHECK on a table with a "
              + what
              + ", but this one has "
              + quote(table.checks.get(0).getKey())
              + ", so a sync will refuse it. Remove the @Check or \"checkEnum\", or the "
              + what
              + ".");
    }
  }

  private void function(String what, AccessPolicy policy, Site site) {
    List<String> parts = policy.functionParts();
    if (parts.size() < 2
        || parts.size() > 3
        || parts.stream()
            .anyMatch(
                part -> NameParts.fault(part).isPresent() || part.matches(".*[`()\\p{Cs}].*"))) {
      problems.error(
          "InvalidPolicy",
          site,
          "A "
              + what
              + " names its function as schema.function or catalog.schema.function, with no backticks or arguments, but this one has "
              + quote(policy.function())
              + ". Correct \"function\" or \"removed\".");
    }
  }

  private void grant(Grant grant, Set<String> seen, Site site) {
    String principal = grant.principal();
    Optional<String> fault = NameParts.principalFault(principal);
    if (fault.isPresent()) {
      problems.error("InvalidGrant", site, fault.get());
    } else if (!seen.add(Names.lower(principal))) {
      problems.error(
          "InvalidGrant",
          site,
          "One grant lists all of a principal's privileges, but "
              + quote(principal)
              + " has two. Join them.");
    }
    for (String privilege : grant.privileges()) {
      if (!PRIVILEGES.contains(privilege)) {
        problems.error(
            "InvalidGrant",
            site,
            "A table takes the privileges "
                + String.join(", ", PRIVILEGES)
                + ", but "
                + quote(principal)
                + " is given "
                + quote(privilege)
                + ". Choose one of those.");
      }
    }
  }
}
