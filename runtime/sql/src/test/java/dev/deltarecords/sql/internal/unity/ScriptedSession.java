package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.toMap;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.TablePresent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Answers each query by the first rule whose text it contains, and with no rows otherwise. */
final class ScriptedSession implements UnitySession {
  final List<String> sent = new CopyOnWriteArrayList<>();
  boolean spark3;
  final List<String> defaults = new CopyOnWriteArrayList<>();
  private final List<Map.Entry<String, Supplier<List<Map<String, Object>>>>> rules =
      new CopyOnWriteArrayList<>();

  /** Adds a rule, which takes precedence over earlier ones. */
  ScriptedSession on(String text, Supplier<List<Map<String, Object>>> answer) {
    rules.add(0, Map.entry(text, answer));
    return this;
  }

  /** Answers with rows of space-separated cells, where {@code -} is null. */
  ScriptedSession rows(String text, String columns, String... rows) {
    String[] labels = columns.split(" ", -1);
    List<Map<String, Object>> answer = new ArrayList<>();
    for (String row : rows) {
      String[] values = row.split(" ", -1);
      answer.add(
          Map.copyOf(
              IntStream.range(0, labels.length)
                  .boxed()
                  .filter(i -> !values[i].equals("-"))
                  .collect(toMap(i -> labels[i], i -> values[i].replace('+', ' ')))));
    }
    return on(text, () -> answer);
  }

  ScriptedSession cell(String text, String value) {
    return on(text, () -> List.of(Map.of("value", value)));
  }

  ScriptedSession failing(String text, SessionException error) {
    return on(
        text,
        () -> {
          throw error;
        });
  }

  /** Lists one managed table, and describes it. */
  ScriptedSession table(TableName name, String description) {
    return rows(".schemata", "schema_name", name.schema())
        .rows(".tables", "table_name table_type", name.table() + " MANAGED")
        .cell("DESCRIBE TABLE", description);
  }

  static SessionException error(String text, String sqlState) {
    return SessionException.failed(text, sqlState, new IllegalStateException(text));
  }

  /** Returns the description of a table {@code t}. Single quotes stand for double ones. */
  static String description(String columns, String properties, String more) {
    return ("{'table_name':'t','type':'MANAGED','provider':'delta','columns':["
            + columns
            + "],'table_properties':{'delta.minWriterVersion':"
            + properties
            + "}"
            + more
            + "}")
        .replace('\'', '"');
  }

  static String column(String name, String type) {
    return "{'name':'" + name + "','nullable':true,'type':{'name':" + type + "}}";
  }

  ObservedTable read(TableName name) {
    return ((TablePresent) new UnityReader(this).fetchState(name)).table();
  }

  @Override
  public List<Map<String, Object>> query(String sql) {
    sent.add(sql);
    return rules.stream()
        .filter(rule -> sql.contains(rule.getKey()))
        .findFirst()
        .map(rule -> rule.getValue().get())
        .orElse(List.of());
  }

  @Override
  public boolean isSpark3() {
    return spark3;
  }

  @Override
  public boolean hasDefaultFor(String property) {
    return defaults.contains(property);
  }

  @Override
  public void execute(String sql) {
    List<Map<String, Object>> unused = query(sql);
  }
}
