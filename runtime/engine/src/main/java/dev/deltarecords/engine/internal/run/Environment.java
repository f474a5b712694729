package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.internal.Locations;
import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Maps declared names, locations and principals to those of one environment. Every mapping applies
 * to what is declared, so mappings never chain.
 */
public record Environment(
    Map<String, String> catalogs,
    Map<String, String> schemas,
    Map<String, String> locations,
    Map<String, String> principals,
    boolean governed) {
  static final Environment AS_DECLARED =
      new Environment(Map.of(), Map.of(), Map.of(), Map.of(), true);

  public Environment withCatalog(String from, String to) {
    return new Environment(
        with(catalogs, name(from, "catalog"), name(to, "catalog")),
        schemas,
        locations,
        principals,
        governed);
  }

  public Environment withSchema(String from, String to) {
    return new Environment(
        catalogs, with(schemas, schema(from), schema(to)), locations, principals, governed);
  }

  public Environment withLocation(String from, String to) {
    if (from.isBlank() || to.isBlank()) {
      throw new IllegalArgumentException(
          "A location mapping needs two prefixes, such as s3://dev and s3://prod.");
    }
    return new Environment(
        catalogs,
        schemas,
        with(locations, Locations.normalize(from), to.replaceFirst("/+$", "")),
        principals,
        governed);
  }

  public Environment withPrincipal(String from, String to) {
    return new Environment(
        catalogs,
        schemas,
        locations,
        with(principals, principal(from).toLowerCase(Locale.ROOT), principal(to)),
        governed);
  }

  public Environment withoutGovernance() {
    return new Environment(catalogs, schemas, locations, principals, false);
  }

  public TableName map(TableName name) {
    String catalog = catalogs.getOrDefault(name.catalog(), name.catalog());
    String schema =
        schemas.getOrDefault(
            name.schemaName().toString(), schemas.getOrDefault(name.schema(), name.schema()));
    return schema.contains(".")
        ? SchemaName.parse(schema).table(name.table())
        : TableName.of(catalog, schema, name.table());
  }

  public DesiredTable map(DesiredTable table) {
    if (equals(AS_DECLARED)) {
      return table;
    }
    DesiredTable mapped = table.retarget(this::map, location(table.location()));
    for (ForeignKey key : mapped.foreignKeys()) {
      if (!key.references().catalog().equals(mapped.name().catalog())) {
        throw new IllegalArgumentException(
            "The mapping puts "
                + mapped.name()
                + " and "
                + key.references()
                + ", which it references, in different catalogs. Map both schemas to one catalog.");
      }
    }
    return governed
        ? mapped.withPrincipals(
            name -> principals.getOrDefault(name.toLowerCase(Locale.ROOT), name))
        : mapped.withoutGovernance();
  }

  /**
   * Refuses an external table that moves to another name but keeps its files, unless a mapping of
   * its location to itself says that this is meant.
   */
  Optional<ValidationFailure> sharedLocation(DesiredTable declared) {
    String location = declared.location();
    if (location.isEmpty()
        || map(declared.name()).equals(declared.name())
        || prefixOf(location).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        new ValidationFailure(
            "LocationNotMapped",
            location,
            declared.name()
                + " is mapped to "
                + map(declared.name())
                + " but its location is not, so two environments would share files. Map it too, with Engine.withLocation(from, to) or --location FROM=TO. If the files are meant to stay, as when only the catalog's name differs, map the location to itself."));
  }

  static boolean isSamePlace(String one, String other) {
    return Locations.normalize(one).equals(Locations.normalize(other));
  }

  private String location(String declared) {
    return prefixOf(declared)
        .map(
            prefix ->
                locations.get(prefix) + Locations.normalize(declared).substring(prefix.length()))
        .orElse(declared);
  }

  /** Returns the longest mapped folder that holds a location. */
  private Optional<String> prefixOf(String declared) {
    String normal = Locations.normalize(declared);
    return locations.keySet().stream()
        .filter(prefix -> !declared.isEmpty() && (normal + "/").startsWith(prefix + "/"))
        .max(Comparator.comparingInt(String::length));
  }

  private static String principal(String name) {
    NameParts.principalFault(name)
        .ifPresent(
            fault -> {
              throw new IllegalArgumentException(fault);
            });
    return name;
  }

  private static String schema(String name) {
    return name(name, name.contains(".") ? "catalog.schema" : "schema");
  }

  private static String name(String name, String form) {
    return String.join(".", NameParts.split(name, form)).toLowerCase(Locale.ROOT);
  }

  private static Map<String, String> with(Map<String, String> map, String key, String value) {
    Map<String, String> more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }
}
