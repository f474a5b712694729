package dev.deltarecords.domain.table;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table as it is declared. Every instance has passed the declaration checks. */
public final class DesiredTable extends Table {
  private final Policy policy;

  /** What a declaration says besides the table's shape. */
  private record Policy(
      TableScope scope,
      List<String> absentProperties,
      List<String> dropped,
      List<String> ignoredTags,
      int revision) {}

  private DesiredTable(Shape shape, Policy policy) {
    super(shape);
    this.policy = policy;
  }

  /** Starts declaring a table. */
  public static Builder builder(TableName name) {
    return new Builder(name);
  }

  /** Returns how much of the table this declaration may change. */
  public TableScope scope() {
    return policy.scope();
  }

  /** Returns the keys of the properties that must not be set. */
  public List<String> absentProperties() {
    return policy.absentProperties();
  }

  /** Returns the columns, and dotted paths of fields, that may be dropped. */
  public List<String> dropped() {
    return policy.dropped();
  }

  /** Returns the patterns of tag keys that belong to someone else; {@code *} is a wildcard. */
  public List<String> ignoredTags() {
    return policy.ignoredTags();
  }

  /** Whether a tag with this key is left alone unless it is declared. */
  public boolean ignoresTag(String key) {
    return key.startsWith("class.")
        || key.startsWith("system.")
        || policy.ignoredTags().stream().anyMatch(pattern -> matches(pattern, key));
  }

  private static boolean matches(String wildcards, String key) {
    String regex =
        Arrays.stream(wildcards.split("\\*", -1)).map(Pattern::quote).collect(joining(".*"));
    return Pattern.compile(regex, Pattern.DOTALL).matcher(key).matches();
  }

  @Override
  public int revision() {
    return policy.revision();
  }

  /**
   * Returns this declaration for another environment.
   *
   * @param names maps the table's name and the targets of its foreign keys
   * @param newLocation replaces {@link #location()}
   */
  public DesiredTable retarget(UnaryOperator<TableName> names, String newLocation) {
    List<ForeignKey> keys =
        foreignKeys().stream()
            .map(
                key ->
                    new ForeignKey(
                        key.name(),
                        key.columns(),
                        names.apply(key.references()),
                        key.referencedColumns(),
                        key.rely()))
            .toList();
    return new DesiredTable(
        new Shape(
            names.apply(name()),
            comment(),
            columns(),
            partitionedBy(),
            clusteredBy(),
            clusterByAuto(),
            properties(),
            tags(),
            primaryKey(),
            keys,
            checks(),
            newLocation),
        policy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DesiredTable table
        && shape.equals(table.shape)
        && policy.equals(table.policy);
  }

  @Override
  public int hashCode() {
    return Objects.hash(shape, policy);
  }

  /** Builds a {@link DesiredTable}. Unnamed keys are given a name. */
  public static final class Builder extends TableBuilder<Builder> {
    final Map<Integer, KeyTarget> targets = new HashMap<>();
    final List<String> absentProperties = new ArrayList<>();
    final List<String> dropped = new ArrayList<>();
    final List<String> ignoredTags = new ArrayList<>();
    TableScope scope = TableScope.FULL;
    int revision;

    private Builder(TableName name) {
      super(name);
    }

    @Override
    Builder self() {
      return this;
    }

    /** Sets how much of the table the declaration may change. The default is everything. */
    public Builder scope(TableScope scope) {
      this.scope = scope;
      return this;
    }

    /** Adds properties that must not be set. */
    public Builder absentProperties(String... keys) {
      Collections.addAll(absentProperties, keys);
      return this;
    }

    /** Allows dropping columns, or fields by dotted path, named as the catalog has them. */
    public Builder dropped(String... paths) {
      Collections.addAll(dropped, paths);
      return this;
    }

    /** Adds patterns of tag keys to leave alone. */
    public Builder ignoredTags(String... patterns) {
      Collections.addAll(ignoredTags, patterns);
      return this;
    }

    /** Sets the revision. A table last written by a higher one is verified, not changed. */
    public Builder revision(int revision) {
      this.revision = revision;
      return this;
    }

    /**
     * Adds a foreign key and checks it against its target. If the key lists no referenced columns,
     * they are inferred: one column to a one-column key, or else by name.
     */
    public Builder foreignKey(ForeignKey key, KeyTarget target) {
      targets.put(foreignKeys.size(), target);
      return foreignKey(key);
    }

    /** Returns every error and warning in the declaration so far. */
    public List<Problem> problems() {
      Problems problems = new Problems();
      new TableChecks(this, problems).run();
      new ColumnChecks(this, problems).run();
      new LayoutChecks(this, problems).run();
      new KeyChecks(this, problems).run();
      new PropertyChecks(this, problems).run();
      new ExpressionChecks(this, problems).run();
      return problems.toList();
    }

    /**
     * Returns the table.
     *
     * @throws InvalidDeclarationException if any of its {@link #problems()} is an error
     */
    public DesiredTable build() {
      List<Problem> errors = problems().stream().filter(Problem::isError).toList();
      if (!errors.isEmpty()) {
        throw new InvalidDeclarationException(name, errors);
      }
      List<ForeignKey> paired =
          IntStream.range(0, foreignKeys.size()).mapToObj(this::paired).toList();
      return new DesiredTable(
          shape(paired),
          new Policy(
              scope,
              absentProperties.stream().distinct().sorted(Names.ORDER).toList(),
              List.copyOf(dropped),
              List.copyOf(ignoredTags),
              revision));
    }

    /**
     * Returns a foreign key with the referenced columns that its target implies, as spelled there.
     */
    ForeignKey paired(int index) {
      ForeignKey key = foreignKeys.get(index);
      KeyTarget target = targets.get(index);
      if (target == null) {
        return key;
      }
      List<String> referenced = key.referencedColumns();
      if (referenced.isEmpty() && key.columns().size() == 1 && target.primaryKey().size() == 1) {
        referenced = target.names();
      } else if (referenced.isEmpty() && target.isKey(key.columns())) {
        referenced = key.columns();
      }
      return new ForeignKey(
          key.name(),
          key.columns(),
          key.references(),
          referenced.stream()
              .map(entry -> ColumnLookup.spelling(target.primaryKey(), entry))
              .toList(),
          key.rely());
    }
  }
}
