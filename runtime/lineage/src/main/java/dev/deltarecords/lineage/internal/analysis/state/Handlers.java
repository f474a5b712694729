package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.plan.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the handler for a short class name: by the exact name, or else by the first rule to fit.
 */
public final class Handlers<H> {
  private final Map<String, H> byName = new HashMap<>();
  private final List<Map.Entry<Predicate<Node>, H>> byRule = new ArrayList<>();
  private final H fallback;

  public Handlers(H fallback) {
    this.fallback = fallback;
  }

  public void add(H handler, String... names) {
    for (String name : names) {
      if (byName.put(name, handler) != null) {
        throw new IllegalStateException("Two handlers for " + name);
      }
    }
  }

  public void addMatching(H handler, String namePattern) {
    Predicate<String> matches = Pattern.compile(namePattern).asMatchPredicate();
    addWhen(handler, node -> matches.test(node.name()));
  }

  public void addWhen(H handler, Predicate<Node> rule) {
    byRule.add(Map.entry(rule, handler));
  }

  public H of(Node node) {
    H named = byName.get(node.name());
    if (named != null) {
      return named;
    }
    for (Map.Entry<Predicate<Node>, H> rule : byRule) {
      if (rule.getKey().test(node)) {
        return rule.getValue();
      }
    }
    return fallback;
  }
}
