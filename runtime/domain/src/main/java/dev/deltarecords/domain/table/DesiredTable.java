package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table as it is declared. */
public final class DesiredTable extends Table {
  private final Policy policy;
  private final List<Problem> errors;

  /** What a declaration says besides the table's shape. */
  private record Policy(
      TableScope scope,
      List<String> absentProperties,
      List<String> dropped,
      List<String> ignoredTags,
      List<String> ignoredColumns,
      int revision,
      List<String> tightened,
      String renamedFrom,
      boolean createsSchema,
      String schemaComment,
      boolean noClusterByAuto,
      String removedRowFilter) {}

  private DesiredTable(Shape shape, Policy policy, List<Problem> errors) {
    super(shape);
    this.policy = policy;
    this.errors = errors;
  }

  /** Starts declaring a table. */
  public static Builder builder(TableName name) {
    return new Builder(name);
  }

  /**
   * Starts declaring a table with the name, columns, keys and settings of another.
   *
   * @hidden
   */
  @Internal
  public static Builder builderFrom(Table template) {
    return new Builder(template);
  }

  /** Returns a builder that holds all of this declaration. */
  public Builder toBuilder() {
    Builder builder = builderFrom(this).scope(scope()).revision(revision());
    builder.absentProperties.addAll(absentProperties());
    builder.dropped.addAll(dropped());
    builder.ignoredTags.addAll(ignoredTags());
    builder.ignoredColumns.addAll(ignoredColumns());
    builder.tightened.addAll(tightened());
    builder.renamedFrom = policy.renamedFrom();
    builder.createsSchema = createsSchema();
    builder.schemaComment = schemaComment();
    builder.noClusterByAuto = noClusterByAuto();
    builder.removedRowFilter = removedRowFilter();
    return builder;
  }

  /**
   * Returns the errors that {@link Builder#build()} let pass. The engine refuses to plan a table
   * that has any. A record that was compiled with this release has none.
   *
   * @hidden
   */
  @Internal
  public List<Problem> errors() {
    return errors;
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

  /** Returns the existing columns that may become {@code NOT NULL}, if no row holds a null. */
  public List<String> tightened() {
    return policy.tightened();
  }

  /** Whether it says outright that Databricks must not pick the clustering keys. */
  public boolean noClusterByAuto() {
    return policy.noClusterByAuto();
  }

  /**
   * Whether automatic clustering may stay: it asks for that, or says nothing about its layout.
   *
   * @hidden
   */
  @Internal
  public boolean acceptsAutoClustering() {
    return clusterByAuto()
        || (!noClusterByAuto() && clusteredBy().isEmpty() && partitionedBy().isEmpty());
  }

  /** Returns the name that the catalog may still have for this table, in the same schema. */
  public Optional<TableName> renamedFrom() {
    return policy.renamedFrom().isEmpty()
        ? Optional.empty()
        : Optional.of(name().schemaName().table(policy.renamedFrom()));
  }

  /** Whether a sync creates the table's schema if it is missing. */
  public boolean createsSchema() {
    return policy.createsSchema();
  }

  /** Returns the comment to create the schema with; empty for none. */
  public String schemaComment() {
    return policy.schemaComment();
  }

  /** Returns the function of a live row filter that a sync removes; empty for none. */
  public String removedRowFilter() {
    return policy.removedRowFilter();
  }

  /**
   * Whether it declares a mask or a row filter, or the removal of one.
   *
   * @hidden
   */
  @Internal
  public boolean declaresPolicies() {
    return rowFilter().isPresent()
        || !removedRowFilter().isEmpty()
        || columns().stream()
            .anyMatch(column -> column.mask().isPresent() || !column.removedMask().isEmpty());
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

  /**
   * Returns the patterns of columns and fields that belong to someone else; {@code *} is a
   * wildcard.
   */
  public List<String> ignoredColumns() {
    return policy.ignoredColumns();
  }

  /**
   * Whether a live column or field at this path is left alone, unless it is declared or dropped.
   *
   * @hidden
   */
  @Internal
  public boolean ignoresColumn(ColumnPath path) {
    return matchesAny(ignoredColumns(), path.toString());
  }

  static boolean matchesAny(List<String> patterns, String dottedPath) {
    String name = Names.lower(dottedPath);
    return patterns.stream()
        .anyMatch(
            pattern ->
                pattern.indexOf('*') < 0
                    ? Names.same(pattern, name)
                    : matches(Names.lower(pattern), name));
  }

  private static boolean matches(String wildcards, String name) {
    String[] parts = wildcards.split("\\*", -1);
    if (parts.length == 1) {
      return wildcards.equals(name);
    }
    int at = name.startsWith(parts[0]) ? parts[0].length() : -1;
    for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
      int found = name.indexOf(parts[i], at);
      at = found < 0 ? -1 : found + parts[i].length();
    }
    return at >= 0 && name.substring(at).endsWith(parts[parts.length - 1]);
  }

  @Override
  public int revision() {
    return policy.revision();
  }

  /**
   * Returns this declaration for another environment.
   *
   * <p><b>Advanced:</b> the engine calls this. Use {@code Engine.withCatalog}, {@code withSchema}
   * and {@code withLocation} instead.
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
    Builder moved = builderFrom(this).location(newLocation);
    moved.name = names.apply(name());
    Problems problems = new Problems();
    new TableChecks(moved, problems).place();
    return new DesiredTable(
        moved.shape(keys),
        policy,
        Stream.concat(errors.stream(), problems.toList().stream()).toList());
  }

  /**
   * Returns this declaration with the principals of another environment. Use {@code
   * Engine.withPrincipal} instead.
   *
   * @hidden
   */
  @Internal
  public DesiredTable withPrincipals(UnaryOperator<String> principals) {
    return edited(
        toBuilder()
            .replaceGrants(
                grants().stream()
                    .map(
                        grant -> new Grant(principals.apply(grant.principal()), grant.privileges()))
                    .toList()));
  }

  /**
   * Returns this declaration without what it says of masks, row filters and grants. Use {@code
   * Engine.withoutGovernance} instead.
   *
   * @hidden
   */
  @Internal
  public DesiredTable withoutGovernance() {
    return edited(
        toBuilder()
            .replaceColumns(columns().stream().map(Column::withoutMask).toList())
            .withoutRowFilter()
            .removedRowFilter("")
            .replaceGrants(List.of()));
  }

  private DesiredTable edited(Builder builder) {
    return new DesiredTable(builder.shape(foreignKeys()), builder.policy(), errors);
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

    final List<String> absentProperties = new ArrayList<>();
    final List<String> dropped = new ArrayList<>();
    final List<String> ignoredTags = new ArrayList<>();
    final List<String> ignoredColumns = new ArrayList<>();
    final List<String> tightened = new ArrayList<>();
    boolean noClusterByAuto;
    String renamedFrom = "";
    boolean createsSchema;
    String schemaComment = "";
    String removedRowFilter = "";
    TableScope scope = TableScope.FULL;
    int revision;

    private Builder(TableName name) {
      super(name);
    }

    private Builder(Table template) {
      super(template);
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

    /** Allows making existing columns {@code NOT NULL}, if no row holds a null. */
    public Builder tightened(String... columns) {
      Collections.addAll(tightened, columns);
      return this;
    }

    /**
     * Turns automatic clustering off, which a table that declares no layout would otherwise keep.
     */
    public Builder noClusterByAuto() {
      clusterByAuto = false;
      noClusterByAuto = true;
      return this;
    }

    /**
     * Gives the name, without catalog and schema, that the catalog may still have for the table.
     */
    public Builder renamedFrom(String table) {
      renamedFrom = table;
      return this;
    }

    /**
     * Has a sync create the table's schema if it is missing, with a comment unless that is empty.
     */
    public Builder createSchema(String comment) {
      createsSchema = true;
      schemaComment = comment;
      return this;
    }

    /** Has a sync remove the live row filter, if it calls this function. */
    public Builder removedRowFilter(String function) {
      removedRowFilter = function;
      return this;
    }

    /** Adds patterns of tag keys to leave alone. */
    public Builder ignoredTags(String... patterns) {
      Collections.addAll(ignoredTags, patterns);
      return this;
    }

    /** Adds patterns of columns, or of dotted paths to fields, to leave alone. */
    public Builder ignoredColumns(String... patterns) {
      Collections.addAll(ignoredColumns, patterns);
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
      foreignKeys.add(new KeyEntry(key, target));
      return this;
    }

    /** Returns every error and warning in the declaration so far. */
    public List<Problem> problems() {
      return check().toList();
    }

    private Problems check() {
      Problems problems = new Problems();
      new TableChecks(this, problems).run();
      new ColumnChecks(this, problems).run();
      new LayoutChecks(this, problems).run();
      new KeyChecks(this, problems).run();
      new PropertyChecks(this, problems).run();
      new ExpressionChecks(this, problems).run();
      new MigrationChecks(this, problems).run();
      new GovernanceChecks(this, problems).run();
      new TextChecks(this, problems).run();
      return problems;
    }

    /**
     * Returns the table.
     *
     * <p>Generated code calls this, so it refuses no more than it did in the first release: a jar
     * that worked then must still load. An error from a check that was added later goes into {@link
     * DesiredTable#errors()} instead.
     *
     * @throws InvalidDeclarationException if a check of the first release finds an error
     */
    public DesiredTable build() {
      Problems problems = check();
      List<Problem> errors = problems.toList().stream().filter(Problem::isError).toList();
      if (problems.hasFatal()) {
        throw new InvalidDeclarationException(name, errors);
      }
      return new DesiredTable(
          shape(foreignKeys.stream().map(KeyEntry::paired).toList()), policy(), errors);
    }

    private Policy policy() {
      return new Policy(
          scope,
          absentProperties.stream().distinct().sorted(Names.ORDER).toList(),
          List.copyOf(dropped),
          List.copyOf(ignoredTags),
          List.copyOf(ignoredColumns),
          revision,
          tightened.stream().map(column -> ColumnLookup.spelling(columns, column)).toList(),
          Names.lower(renamedFrom),
          createsSchema,
          schemaComment,
          noClusterByAuto && !clusterByAuto,
          Names.lower(removedRowFilter));
    }
  }
}
