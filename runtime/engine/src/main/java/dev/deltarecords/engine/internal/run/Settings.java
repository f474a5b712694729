package dev.deltarecords.engine.internal.run;

import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** What tells one view of an engine from another. */
public record Settings(
    Environment environment,
    List<Rule> rules,
    List<SyncListener> listeners,
    List<Interceptor> interceptors,
    int parallelism,
    boolean dataChecks) {
  public static final Settings DEFAULT =
      new Settings(Environment.AS_DECLARED, List.of(), List.of(), List.of(), 8, false);

  public Settings with(Environment mapped) {
    return new Settings(mapped, rules, listeners, interceptors, parallelism, dataChecks);
  }

  public Settings withRule(Rule rule) {
    return new Settings(
        environment, plus(rules, rule), listeners, interceptors, parallelism, dataChecks);
  }

  public Settings withListener(SyncListener listener) {
    return new Settings(
        environment, rules, plus(listeners, listener), interceptors, parallelism, dataChecks);
  }

  public Settings withInterceptor(Interceptor interceptor) {
    return new Settings(
        environment, rules, listeners, plus(interceptors, interceptor), parallelism, dataChecks);
  }

  public Settings withParallelism(int tables) {
    if (tables < 1) {
      throw new IllegalArgumentException(
          "Parallelism must be at least 1, but it is " + tables + ".");
    }
    return new Settings(environment, rules, listeners, interceptors, tables, dataChecks);
  }

  public Settings withDataChecks() {
    return new Settings(environment, rules, listeners, interceptors, parallelism, true);
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
