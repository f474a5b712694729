package dev.deltarecords.domain.internal.rows;

import static dev.deltarecords.domain.internal.rows.Codec.AS_IS;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Moves values from one list of columns to another, by name at every depth. What the target lacks
 * is left out, what the source lacks is null, and what the target forbids is refused.
 */
final class Reshape {

  private Reshape() {}

  static UnaryOperator<@Nullable Object[]> rows(List<Column> from, List<Column> to) {
    UnaryOperator<Object> struct = struct(from, to, "");
    return row -> (Object[]) struct.apply(row);
  }

  private record Step(int source, UnaryOperator<Object> convert, boolean required, String path) {}

  private static UnaryOperator<Object> struct(List<Column> from, List<Column> to, String prefix) {
    Map<String, Integer> sources = new HashMap<>();
    for (int i = 0; i < from.size(); i++) {
      sources.put(Names.lower(from.get(i).name()), i);
    }
    List<Step> steps = new ArrayList<>();
    boolean same = from.size() == to.size();
    for (Column column : to) {
      int source = sources.getOrDefault(Names.lower(column.name()), -1);
      String path = prefix + column.name();
      Step step =
          new Step(
              source,
              source < 0 ? AS_IS : value(from.get(source).type(), column.type(), path),
              !column.nullable()
                  && !column.isComputed()
                  && (source < 0 || from.get(source).nullable()),
              path);
      same &= source == steps.size() && step.convert().equals(AS_IS) && !step.required();
      steps.add(step);
    }
    return same ? AS_IS : fields -> apply(steps, (Object[]) fields);
  }

  private static @Nullable Object[] apply(List<Step> steps, @Nullable Object[] fields) {
    @Nullable Object[] moved = new @Nullable Object[steps.size()];
    for (int i = 0; i < moved.length; i++) {
      Step step = steps.get(i);
      Object value = step.source() < 0 ? null : fields[step.source()];
      if (value != null) {
        moved[i] = step.convert().apply(value);
      } else if (step.required()) {
        throw Values.missing(step.path());
      }
    }
    return moved;
  }

  private static UnaryOperator<Object> value(DataType from, DataType to, String path) {
    if (from.equals(to) || to == ScalarType.STRING) {
      return AS_IS;
    } else if (to instanceof StructType) {
      return struct(Nesting.inside(from), Nesting.inside(to), path + ".");
    } else if (from instanceof ArrayType array && to instanceof ArrayType other) {
      Codec element = nullable(array.element(), other.element(), path + ".element");
      return items -> ContainerCodecs.each((List<?>) items, element::encode);
    } else if (from instanceof MapType map && to instanceof MapType other) {
      Codec key = nullable(map.key(), other.key(), path + ".key");
      Codec value = nullable(map.value(), other.value(), path + ".value");
      return entries -> ContainerCodecs.each((Map<?, ?>) entries, key::encode, value::encode, path);
    } else if (to instanceof CharType limit) {
      return text -> Values.fit((String) text, limit, path);
    }
    return widening(to, path);
  }

  private static Codec nullable(DataType from, DataType to, String path) {
    return Codec.of(value(from, to, path), AS_IS);
  }

  private static UnaryOperator<Object> widening(DataType to, String path) {
    if (to instanceof DecimalType decimal) {
      return number -> Values.fit(new BigDecimal(number.toString()), decimal, path);
    }
    return switch ((ScalarType) to) {
      case SMALLINT -> number -> ((Number) number).shortValue();
      case INT -> number -> ((Number) number).intValue();
      case BIGINT -> number -> ((Number) number).longValue();
      case DOUBLE -> number -> ((Number) number).doubleValue();
      case TIMESTAMP_NTZ -> date -> ((LocalDate) date).atStartOfDay();
      default -> throw new IllegalStateException("No type widens to " + to.ddl() + ".");
    };
  }
}
