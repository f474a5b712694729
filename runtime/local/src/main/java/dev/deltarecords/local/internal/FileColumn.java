package dev.deltarecords.local.internal;

import dev.deltarecords.domain.type.DataType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;

/**
 * A column, field or element, as data files name it.
 *
 * @param id present if the table maps its columns by id
 * @param type the table's type, which may be wider than a file's
 */
record FileColumn(String name, OptionalInt id, DataType type, List<FileColumn> inside) {
  /** Finds this among a file's fields. A file from before it was added has none. */
  Optional<Type> in(GroupType group) {
    Predicate<Type> byName = field -> id.isEmpty() || field.getId() == null;
    return first(group, field -> !byName.test(field) && field.getId().intValue() == id.getAsInt())
        .or(() -> first(group, byName.and(field -> field.getName().equals(name))))
        .or(() -> first(group, byName.and(field -> field.getName().equalsIgnoreCase(name))));
  }

  private static Optional<Type> first(GroupType group, Predicate<Type> test) {
    return group.getFields().stream().filter(test).findFirst();
  }
}
