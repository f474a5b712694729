package dev.deltarecords.domain.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A foreign key as it was given to a builder.
 *
 * @param target null if the key is not to be checked against the table that it references
 */
record KeyEntry(ForeignKey key, @Nullable KeyTarget target) {
  /** Returns the key with the referenced columns that its target implies, as spelled there. */
  ForeignKey paired() {
    if (target == null) {
      return key;
    }
    List<String> referenced = key.referencedColumns();
    if (referenced.isEmpty() && key.columns().size() == 1 && target.primaryKey().size() == 1) {
      referenced = target.names();
    } else if (referenced.isEmpty() && target.isKey(key.columns())) {
      referenced = key.columns();
    }
    List<Column> targetColumns = target.primaryKey();
    return new ForeignKey(
        key.name(),
        key.columns(),
        key.references(),
        referenced.stream().map(entry -> ColumnLookup.spelling(targetColumns, entry)).toList(),
        key.rely());
  }
}
