package dev.deltarecords.lineage.internal.analysis.state;

import java.util.HashMap;
import java.util.Map;

/** Hands out names, adding a suffix to one that is taken. */
public final class UniqueNames {
  private final Map<String, Integer> claims = new HashMap<>();

  public String claim(String wanted) {
    String name = wanted;
    while (claims.putIfAbsent(name, 1) != null) {
      name = wanted + "_" + claims.merge(wanted, 1, Integer::sum);
    }
    return name;
  }
}
