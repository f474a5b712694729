package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;

/**
 * A foreign key, seen from the table that it references.
 *
 * @param table the table that holds the key
 */
public record InboundKey(TableName table, String name) implements Comparable<InboundKey> {
  @Override
  public int compareTo(InboundKey other) {
    int byTable = table.compareTo(other.table);
    return byTable != 0 ? byTable : Names.ORDER.compare(name, other.name);
  }
}
