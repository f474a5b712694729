package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Bridges from Scala's types, on Scala 2.12 and 2.13 alike. A {@code Seq} is another class in each,
 * so a method that takes or returns one can only be called by name. So can one whose parameters
 * differ between versions of Spark or Delta.
 */
final class Scala {
  private Scala() {}

  static <T> Optional<T> optional(Option<T> option) {
    return option.isDefined() ? Optional.of(option.get()) : Optional.empty();
  }

  static <T> List<T> list(scala.collection.Iterable<T> items) {
    return list(items.iterator());
  }

  static <T> List<T> list(scala.collection.Iterator<T> items) {
    List<T> list = new ArrayList<>();
    while (items.hasNext()) {
      list.add(items.next());
    }
    return list;
  }

  static Map<String, String> map(scala.collection.Map<String, String> entries) {
    return list(entries).stream().collect(toMap(scala.Tuple2::_1, scala.Tuple2::_2));
  }

  /** Calls a method that returns a sequence of text. */
  static List<String> strings(Object target, String method) {
    return list((scala.collection.Iterable<?>) call(target, method)).stream()
        .map(String.class::cast)
        .toList();
  }

  /** Whether {@link #call} would find a method. */
  static boolean accepts(Object target, String method, Object... arguments) {
    return find(target, method, arguments).isPresent();
  }

  /** Calls a method by name. Parameters after the given ones get their Scala defaults. */
  static Object call(Object target, String method, @Nullable Object... arguments) {
    Method found =
        find(target, method, arguments)
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "This version of Spark or Delta has no "
                            + target.getClass().getSimpleName()
                            + "."
                            + method
                            + "."));
    @Nullable Object[] all = Arrays.copyOf(arguments, found.getParameterCount());
    try {
      for (int i = arguments.length; i < all.length; i++) {
        all[i] = target.getClass().getMethod(defaultOf(method, i)).invoke(target);
      }
      return found.invoke(target, all);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(
              e.getCause() == null ? e.toString() : e.getCause().getMessage(),
              requireNonNullElse(e.getCause(), e));
    }
  }

  private static Optional<Method> find(Object target, String name, @Nullable Object[] arguments) {
    Method[] methods = target.getClass().getMethods();
    Set<String> names = Stream.of(methods).map(Method::getName).collect(toSet());
    return Stream.of(methods)
        .filter(
            method ->
                method.getName().equals(name) && method.getParameterCount() >= arguments.length)
        .filter(
            method ->
                IntStream.range(0, method.getParameterCount())
                    .allMatch(
                        i ->
                            i < arguments.length
                                ? fits(arguments[i], method.getParameterTypes()[i])
                                : names.contains(defaultOf(name, i))))
        .min(Comparator.comparingInt(Method::getParameterCount));
  }

  private static boolean fits(@Nullable Object argument, Class<?> parameter) {
    return argument == null
        || MethodType.methodType(parameter).wrap().returnType().isInstance(argument);
  }

  private static String defaultOf(String method, int parameter) {
    return method + "$default$" + (parameter + 1);
  }
}
