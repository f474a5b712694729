package dev.deltarecords.domain.internal;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Comparing, sorting and suggesting names, the same way in every locale. */
public final class Names {
  /** Sorts by code point. {@link String#compareTo} differs outside the basic plane. */
  public static final Comparator<String> ORDER = Names::compare;

  private Names() {}

  /** Lowercases without regard to the default locale. */
  public static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** Lowercases each name, keeping their order. */
  public static List<String> lower(Collection<String> names) {
    return names.stream().map(Names::lower).toList();
  }

  /** Whether two names are equal ignoring case. */
  public static boolean same(String left, String right) {
    return left.equals(right) || lower(left).equals(lower(right));
  }

  /** Returns an unmodifiable copy whose keys are in {@link #ORDER}. */
  public static <V> Map<String, V> sorted(Map<String, V> entries) {
    if (entries.isEmpty()) {
      return Map.of();
    }
    Map<String, V> sorted = new TreeMap<>(ORDER);
    sorted.putAll(entries);
    return Collections.unmodifiableMap(sorted);
  }

  /** Returns the candidate that {@code name} is most likely a misspelling of, if any is close. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    String wanted = lower(name);
    int best = Math.min(3, Math.max(1, wanted.length() / 3)) + 1;
    String nearest = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - wanted.length()) < best) {
        int distance = distance(wanted, lower(candidate));
        if (distance < best) {
          best = distance;
          nearest = candidate;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Returns a sentence that suggests the nearest candidate, with a leading space, or nothing. */
  public static String didYouMean(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(near -> " Did you mean \"" + near + "\"?").orElse("");
  }

  /** Edit distance in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }

  private static int compare(String left, String right) {
    int shared = Math.min(left.length(), right.length());
    for (int i = 0; i < shared; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }
}
