package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.MigrationProgress;
import dev.deltarecords.domain.internal.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table as the catalog has it. */
public final class ObservedTable extends Table {
  private final Live live;

  /** What a live table has besides its shape. */
  private record Live(
      TableKind kind,
      List<String> features,
      List<InboundKey> inboundKeys,
      boolean inboundKeysIncomplete,
      List<Unmodelled> unmodelled) {
    Live {
      unmodelled =
          unmodelled.stream()
              .distinct()
              .sorted(Comparator.comparing(Unmodelled::toString, Names.ORDER))
              .toList();
      features = features.stream().distinct().sorted(Names.ORDER).toList();
      inboundKeys = inboundKeys.stream().distinct().sorted().toList();
    }
  }

  private ObservedTable(Shape shape, Live live) {
    super(shape);
    this.live = live;
  }

  /** Starts describing a live table. */
  public static Builder builder(TableName name) {
    return new Builder(name);
  }

  /**
   * Starts describing a live table with the name, columns, keys and settings of another.
   *
   * @hidden
   */
  @Internal
  public static Builder builderFrom(Table template) {
    return new Builder(template);
  }

  /** Returns a builder that holds all of this table. */
  public Builder toBuilder() {
    Builder builder = builderFrom(this).kind(kind());
    builder.features.addAll(features());
    builder.inboundKeys.addAll(inboundKeys());
    builder.unmodelled.addAll(unmodelled());
    builder.inboundKeysIncomplete = inboundKeysIncomplete();
    return builder;
  }

  /** Returns the kind of table. */
  public TableKind kind() {
    return live.kind();
  }

  /** Returns the Delta table features that its protocol supports, sorted. */
  public List<String> features() {
    return live.features();
  }

  /** Whether the table supports a feature, or its preview. */
  public boolean hasFeature(String feature) {
    return features().stream()
        .anyMatch(has -> Names.same(has, feature) || Names.same(has, feature + "-preview"));
  }

  /** Returns what the table has that no declaration can say. */
  public List<Unmodelled> unmodelled() {
    return live.unmodelled();
  }

  /** Returns what the table has of one kind that no declaration can say. */
  public List<Unmodelled> unmodelled(Unmodelled.Kind kind) {
    return unmodelled().stream().filter(found -> found.kind() == kind).toList();
  }

  /**
   * Whether the catalog has it. One that was found only at a declared location is not in it yet.
   *
   * @hidden
   */
  @Internal
  public boolean isRegistered() {
    return unmodelled(Unmodelled.Kind.UNREGISTERED).isEmpty();
  }

  /** Returns the foreign keys known to reference this table, its own included. */
  public List<InboundKey> inboundKeys() {
    return live.inboundKeys();
  }

  /**
   * Whether more keys than {@link #inboundKeys()} may reference this table, because the tables that
   * could hold them were unreadable. Its primary key then cannot be changed.
   */
  public boolean inboundKeysIncomplete() {
    return live.inboundKeysIncomplete();
  }

  /** Returns this table with exactly these inbound keys, which count as complete. */
  public ObservedTable withInboundKeys(Collection<InboundKey> keys) {
    return new ObservedTable(
        shape, new Live(kind(), features(), List.copyOf(keys), false, unmodelled()));
  }

  /**
   * Returns the names that syncs have renamed this table from.
   *
   * @hidden
   */
  @Internal
  public List<TableName> formerNames() {
    return Stream.of(properties().getOrDefault(TableProperties.FORMER_NAMES, "").split(" ", -1))
        .filter(former -> !former.isEmpty())
        .map(name().schemaName()::table)
        .toList();
  }

  /**
   * Returns the columns that a sync has begun to fill or convert, and that may still lack values.
   *
   * @hidden
   */
  @Internal
  public List<String> unfinishedColumns() {
    return new MigrationProgress(this).unfinishedColumns();
  }

  /**
   * Returns the stored revision, which is 0 if none is stored; empty if it is not a number.
   *
   * @hidden
   */
  @Internal
  public OptionalInt storedRevision() {
    try {
      return OptionalInt.of(
          Integer.parseInt(properties().getOrDefault(TableProperties.REVISION, "0")));
    } catch (NumberFormatException e) {
      return OptionalInt.empty();
    }
  }

  /**
   * {@inheritDoc} A stored value that is not a number counts as newer than any declaration; {@link
   * #storedRevision()} tells it from a real one.
   */
  @Override
  public int revision() {
    return storedRevision().orElse(Integer.MAX_VALUE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObservedTable table
        && shape.equals(table.shape)
        && live.equals(table.live);
  }

  @Override
  public int hashCode() {
    return Objects.hash(shape, live);
  }

  /** Builds an {@link ObservedTable}. Declaration checks do not apply to live tables. */
  public static final class Builder extends TableBuilder<Builder> {
    private final List<String> features = new ArrayList<>();
    private final List<InboundKey> inboundKeys = new ArrayList<>();
    private final List<Unmodelled> unmodelled = new ArrayList<>();
    private TableKind kind = TableKind.TABLE;
    private boolean inboundKeysIncomplete;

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

    /** Gives the table another name. */
    public Builder name(TableName name) {
      this.name = name;
      return this;
    }

    /** Sets the kind of table. */
    public Builder kind(TableKind kind) {
      this.kind = kind;
      return this;
    }

    /** Adds a supported table feature, such as {@code timestampNtz}. */
    public Builder feature(String feature) {
      features.add(feature);
      return this;
    }

    /** Adds something that no declaration can say. */
    public Builder unmodelled(Unmodelled found) {
      unmodelled.add(found);
      return this;
    }

    /**
     * Removes what it has of one kind that no declaration can say.
     *
     * @hidden
     */
    @Internal
    public Builder removeUnmodelled(Unmodelled.Kind removed) {
      unmodelled.removeIf(found -> found.kind() == removed);
      return this;
    }

    /** Adds a foreign key that references this table. */
    public Builder inboundKey(InboundKey key) {
      inboundKeys.add(key);
      return this;
    }

    /** Records that the search for keys that reference this table could not be finished. */
    public Builder inboundKeysIncomplete() {
      inboundKeysIncomplete = true;
      return this;
    }

    /**
     * Returns the table.
     *
     * @throws IllegalArgumentException if no catalog could hold it: two columns share a name, or a
     *     foreign key's columns do not pair up
     */
    public ObservedTable build() {
      Set<String> names = new HashSet<>();
      for (Column column : columns) {
        if (!names.add(Names.lower(column.name()))) {
          throw new IllegalArgumentException(
              name + " has two columns named \"" + column.name() + "\".");
        }
      }
      List<ForeignKey> keys = foreignKeys.stream().map(KeyEntry::key).toList();
      for (ForeignKey key : keys) {
        if (key.columns().size() != key.referencedColumns().size()) {
          throw new IllegalArgumentException(
              "Foreign key \""
                  + key.name()
                  + "\" of "
                  + name
                  + " pairs "
                  + key.columns()
                  + " with "
                  + key.referencedColumns()
                  + ".");
        }
      }
      // A key without a name is sorted by the one that it gets.
      List<ForeignKey> byName =
          (keys.stream().anyMatch(key -> key.name().isEmpty()) ? shape(keys).foreignKeys() : keys)
              .stream().sorted(Comparator.comparing(ForeignKey::name, Names.ORDER)).toList();
      return new ObservedTable(
          shape(byName), new Live(kind, features, inboundKeys, inboundKeysIncomplete, unmodelled));
    }
  }
}
