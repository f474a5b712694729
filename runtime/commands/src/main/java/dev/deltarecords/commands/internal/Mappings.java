package dev.deltarecords.commands.internal;

import static java.util.stream.Collectors.toCollection;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Moves declared catalogs, schemas and locations to an environment's. Each is {@code FROM=TO}. */
record Mappings(List<String> catalogs, List<String> schemas, List<String> locations) {
  /** What a mapping moves. */
  enum Kind {
    CATALOG,
    SCHEMA,
    LOCATION,
    PRINCIPAL;

    /**
     * Returns the same text for two spellings of one thing. Names ignore case, but folders do not.
     */
    String normalize(String from) {
      return this == LOCATION ? from : from.toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  interface Step<T> {
    T apply(T view, String from, String to);
  }

  /** Copies the lists. */
  Mappings {
    catalogs = List.copyOf(catalogs);
    schemas = List.copyOf(schemas);
    locations = List.copyOf(locations);
  }

  /**
   * Returns the mapped view. A mapping that moves nothing is refused: with a mistyped {@code FROM},
   * the run would change the wrong environment.
   */
  Engine applyTo(Engine engine, Tables tables, Stream<SchemaName> others) {
    List<SchemaName> declared =
        Stream.concat(tables.toList().stream().flatMap(Mappings::schemasOf), others)
            .distinct()
            .toList();
    Engine mapped = apply(engine, Kind.CATALOG, catalogs, Engine::withCatalog);
    mapped = apply(mapped, Kind.SCHEMA, schemas, Engine::withSchema);
    requireDeclared(Kind.CATALOG, catalogs, declared.stream().map(SchemaName::catalog));
    requireDeclared(
        Kind.SCHEMA,
        schemas,
        declared.stream().flatMap(name -> Stream.of(name.schema(), name.toString())));
    return apply(mapped, Kind.LOCATION, locations, Engine::withLocation);
  }

  /**
   * Returns the view with other principals. A mistyped {@code FROM} would grant to the wrong group.
   */
  static Engine applyPrincipals(Engine engine, Tables tables, List<String> pairs) {
    Engine mapped = apply(engine, Kind.PRINCIPAL, pairs, Engine::withPrincipal);
    Set<String> declared =
        tables.toList().stream()
            .flatMap(table -> table.grants().stream())
            .map(grant -> Kind.PRINCIPAL.normalize(grant.principal()))
            .collect(toCollection(TreeSet::new));
    for (String pair : pairs) {
      String from = pair.substring(0, pair.indexOf('='));
      if (!declared.contains(Kind.PRINCIPAL.normalize(from))) {
        throw CommandException.usage(
            "The mapping "
                + pair
                + " moves nothing, since no @Grant names "
                + from
                + ". "
                + (declared.isEmpty()
                    ? "Remove it."
                    : "FROM is one of " + String.join(", ", declared) + "."));
      }
    }
    return mapped;
  }

  private static Stream<SchemaName> schemasOf(DesiredTable table) {
    return Stream.concat(
            Stream.of(table.name()), table.foreignKeys().stream().map(ForeignKey::references))
        .map(TableName::schemaName);
  }

  /** Takes one step for each {@code FROM=TO}. */
  static <T> T apply(T view, Kind what, List<String> pairs, Step<T> step) {
    T mapped = view;
    Set<String> seen = new HashSet<>();
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw CommandException.usage(
            "A " + what + " mapping is FROM=TO, but this one is \"" + pair + "\".");
      }
      if (!seen.add(what.normalize(parts[0]))) {
        throw CommandException.usage(
            "The " + what + " " + parts[0] + " is mapped twice. Keep one mapping.");
      }
      try {
        mapped = step.apply(mapped, parts[0], parts[1]);
      } catch (IllegalArgumentException e) {
        throw CommandException.refusal(Outcome.BAD_USAGE, e);
      }
    }
    return mapped;
  }

  private static void requireDeclared(Kind what, List<String> pairs, Stream<String> declared) {
    Set<String> names = declared.collect(toCollection(TreeSet::new));
    for (String pair : pairs) {
      String from = what.normalize(pair.substring(0, pair.indexOf('=')));
      if (!names.contains(from)) {
        throw CommandException.usage(
            "The mapping "
                + pair
                + " moves nothing, since no table is declared in the "
                + what
                + " "
                + from
                + ". FROM is one of "
                + String.join(", ", names)
                + ".");
      }
    }
  }
}
