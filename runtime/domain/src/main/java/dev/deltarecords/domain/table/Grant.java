package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All the privileges that one principal holds directly on a table.
 *
 * @param principal a group, a user or a service principal's application id; its case is ignored
 * @param privileges as SQL spells them, such as {@code APPLY TAG}, and sorted
 */
public record Grant(String principal, List<String> privileges) {
  /** Every privilege but {@code MANAGE}. Revoking it also takes those that were granted singly. */
  public static final String ALL_PRIVILEGES = "ALL PRIVILEGES";

  /** Gives the privileges SQL's spelling, and sorts them. */
  public Grant {
    privileges =
        privileges.stream()
            .map(privilege -> privilege.toUpperCase(Locale.ROOT).replace('_', ' '))
            .distinct()
            .sorted(Names.ORDER)
            .toList();
  }

  /** Returns a principal's privileges. Declaring none revokes those that it has. */
  public static Grant of(String principal, String... privileges) {
    return new Grant(principal, List.of(privileges));
  }

  /** Returns one grant for each principal, sorted by principal. */
  static List<Grant> merged(List<Grant> grants) {
    Map<String, Grant> byPrincipal = new TreeMap<>(Comparator.comparing(Names::lower, Names.ORDER));
    grants.forEach(grant -> byPrincipal.merge(grant.principal(), grant, Grant::and));
    return List.copyOf(byPrincipal.values());
  }

  private Grant and(Grant more) {
    return new Grant(
        principal, Stream.concat(privileges.stream(), more.privileges.stream()).toList());
  }
}
