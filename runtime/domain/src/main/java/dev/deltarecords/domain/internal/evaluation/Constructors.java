package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code array}, {@code map} and {@code named_struct}. */
final class Constructors {
  private Constructors() {}

  static Term array(Arguments call) {
    List<Term> elements = Coercion.unify("array", call.terms());
    return Term.of(
        Type.array(typeOf(elements)), elements, row -> Arrays.asList(values(elements, row)));
  }

  static Term map(Arguments call) {
    List<Term> keys = Coercion.unify("map", everyOther(call, 0));
    List<Term> values = Coercion.unify("map", everyOther(call, 1));
    if (!typeOf(keys).isHashable()) {
      throw call.unsupported("with keys of " + typeOf(keys));
    }
    return Term.of(
        Type.map(typeOf(keys), typeOf(values)),
        Stream.concat(keys.stream(), values.stream()).toList(),
        row -> {
          Map<Object, @Nullable Object> map = new LinkedHashMap<>();
          for (int i = 0; i < keys.size(); i++) {
            Object key = keys.get(i).on(row);
            if (key == null || map.containsKey(key)) {
              throw new Failure(
                  key == null ? "A map's key is null" : "A map has the key " + key + " twice");
            }
            map.put(key, values.get(i).on(row));
          }
          return map;
        });
  }

  static Term struct(Arguments call) {
    List<String> names = new ArrayList<>();
    for (Term name : everyOther(call, 0)) {
      if (!name.isLiteral()) {
        throw call.unsupported("with a computed name");
      }
      names.add(name.constantText("a field's name"));
    }
    List<Term> fields = everyOther(call, 1);
    return Term.of(
        Type.struct(names, fields.stream().map(Term::type).toList()),
        fields,
        row -> values(fields, row));
  }

  private static List<Term> everyOther(Arguments call, int first) {
    if (call.count() % 2 != 0) {
      throw new Invalid(call.function() + " takes its arguments in pairs");
    }
    return IntStream.range(0, call.count() / 2).mapToObj(i -> call.get(2 * i + first)).toList();
  }

  private static Type typeOf(List<Term> unified) {
    return unified.isEmpty() ? Type.VOID : unified.get(0).type();
  }

  private static @Nullable Object[] values(List<Term> terms, @Nullable Object[] row) {
    @Nullable Object[] values = new Object[terms.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = terms.get(i).on(row);
    }
    return values;
  }
}
