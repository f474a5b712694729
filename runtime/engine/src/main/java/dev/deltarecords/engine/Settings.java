package dev.deltarecords.engine;

import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** What tells one view of an engine from another. */
record Settings(
    Environment environment, List<Rule> rules, List<SyncListener> listeners, int parallelism) {
  static final Settings DEFAULT = new Settings(Environment.AS_DECLARED, List.of(), List.of(), 8);

  Settings with(Environment mapped) {
    return new Settings(mapped, rules, listeners, parallelism);
  }

  Settings withRule(Rule rule) {
    return new Settings(
        environment,
        Stream.concat(rules.stream(), Stream.of(rule)).toList(),
        listeners,
        parallelism);
  }

  Settings withListener(SyncListener listener) {
    return new Settings(
        environment,
        rules,
        Stream.concat(listeners.stream(), Stream.of(listener)).toList(),
        parallelism);
  }

  Settings withParallelism(int tables) {
    if (tables < 1) {
      throw new IllegalArgumentException(
          "Parallelism must be at least 1, but it is " + tables + ".");
    }
    return new Settings(environment, rules, listeners, tables);
  }
}
