package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table as the catalog has it. */
public final class ObservedTable extends Table {
  private final TableKind kind;
  private final List<String> features;
  private final List<InboundKey> inboundKeys;

  private ObservedTable(
      Shape shape,
      TableKind kind,
      Collection<String> features,
      Collection<InboundKey> inboundKeys) {
    super(shape);
    this.kind = kind;
    this.features = features.stream().distinct().sorted(Names.ORDER).toList();
    this.inboundKeys = inboundKeys.stream().distinct().sorted().toList();
  }

  /** Starts describing a live table. */
  public static Builder builder(TableName name) {
    return new Builder(name);
  }

  /** Returns the kind of table. */
  public TableKind kind() {
    return kind;
  }

  /** Returns the Delta table features that its protocol supports, sorted. */
  public List<String> features() {
    return features;
  }

  /** Whether the table supports a feature, or its preview. */
  public boolean hasFeature(String feature) {
    return features.stream()
        .anyMatch(has -> Names.same(has, feature) || Names.same(has, feature + "-preview"));
  }

  /** Returns the foreign keys known to reference this table, its own included. */
  public List<InboundKey> inboundKeys() {
    return inboundKeys;
  }

  /** Returns this table with exactly these inbound keys. */
  public ObservedTable withInboundKeys(Collection<InboundKey> keys) {
    return new ObservedTable(shape, kind, features, keys);
  }

  /** {@inheritDoc} A stored value that is not a number counts as newer than any declaration. */
  @Override
  public int revision() {
    String stored = properties().getOrDefault(TableProperties.REVISION, "0");
    try {
      return Integer.parseInt(stored);
    } catch (NumberFormatException e) {
      return Integer.MAX_VALUE;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObservedTable table
        && shape.equals(table.shape)
        && kind == table.kind
        && features.equals(table.features)
        && inboundKeys.equals(table.inboundKeys);
  }

  @Override
  public int hashCode() {
    return Objects.hash(shape, kind, features, inboundKeys);
  }

  /** Builds an {@link ObservedTable}. Declaration checks do not apply to live tables. */
  public static final class Builder extends TableBuilder<Builder> {
    private final List<String> features = new ArrayList<>();
    private final List<InboundKey> inboundKeys = new ArrayList<>();
    private TableKind kind = TableKind.TABLE;

    private Builder(TableName name) {
      super(name);
    }

    @Override
    Builder self() {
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

    /** Adds a foreign key that references this table. */
    public Builder inboundKey(InboundKey key) {
      inboundKeys.add(key);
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
      for (ForeignKey key : foreignKeys) {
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
      List<ForeignKey> byName =
          foreignKeys.stream().sorted(Comparator.comparing(ForeignKey::name, Names.ORDER)).toList();
      return new ObservedTable(shape(byName), kind, features, inboundKeys);
    }
  }
}
