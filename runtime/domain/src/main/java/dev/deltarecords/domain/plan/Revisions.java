package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.ColumnSetting;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.TableScope;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides when a plan stores its declaration's revision. An older release must not undo what a
 * newer one declares, even if the newer one found nothing to do. Yet raising the revision must not
 * write to every table. So a digest of the declaration is stored beside the revision, and a release
 * that has no other changes writes only if that digest differs.
 */
final class Revisions {
  private Revisions() {}

  /** Returns the properties that record a declaration; none if it has no revision. */
  static Map<String, String> properties(DesiredTable table) {
    if (table.revision() == 0) {
      return Map.of();
    }
    String revision = Integer.toString(table.revision());
    // A narrower declaration is usually another team's, and says nothing of the owner's.
    return table.scope() == TableScope.FULL
        ? Map.of(
            TableProperties.REVISION,
            revision,
            TableProperties.DECLARATION,
            revision + "_" + digest(table))
        : Map.of(TableProperties.REVISION, revision);
  }

  /** Returns the step that stores the revision on an existing table, if one is due. */
  static Optional<Batching.Step> step(
      DesiredTable desired, ObservedTable live, boolean otherChanges) {

    boolean due =
        live.revision() < desired.revision()
            ? otherChanges || hasChanged(desired, live)
            // A record that changed under one revision must not leave the old digest behind.
            : otherChanges
                && live.revision() == desired.revision()
                && storedDigest(live).isPresent()
                && hasChanged(desired, live);
    // A streaming table takes no properties.
    if (!due || live.kind() != TableKind.TABLE) {
      return Optional.empty();
    }
    // When nothing else changes, the report needs a line that says why there is a statement.
    SetProperty shown =
        new SetProperty(
            TableProperties.REVISION,
            Integer.toString(desired.revision()),
            Optional.ofNullable(live.properties().get(TableProperties.REVISION)),
            Risk.SAFE);
    return Optional.of(
        new Batching.Step(
            new SetProperties(Phase.STORE_REVISION, properties(desired)),
            otherChanges ? List.of() : List.of(shown)));
  }

  /**
   * Without a digest that cannot be told. Such a table is written once, but only if a column is at
   * stake: this declaration may drop one, or an earlier one could.
   */
  private static boolean hasChanged(DesiredTable desired, ObservedTable live) {
    return desired.scope() == TableScope.FULL
        && storedDigest(live)
            .map(stored -> !stored.equals(digest(desired)))
            .orElse(live.hasColumnMapping() || !desired.dropped().isEmpty());
  }

  /**
   * A digest counts only beside the revision that it was stored with, since some writers move that
   * alone.
   */
  private static Optional<String> storedDigest(ObservedTable live) {
    String prefix = live.revision() + "_";
    return Optional.ofNullable(live.properties().get(TableProperties.DECLARATION))
        .filter(stored -> stored.startsWith(prefix))
        .map(stored -> stored.substring(prefix.length()));
  }

  /**
   * Leaves out what the diff passes over, such as the order of columns and the spelling of
   * expressions. The digest is stored, so its text takes nothing from a {@code toString} of ours.
   */
  private static String digest(DesiredTable table) {
    Stream<Object> columns = table.columns().stream().map(Revisions::describe);
    Stream<Object> properties =
        table.properties().entrySet().stream()
            .map(
                entry ->
                    entry.getKey()
                        + "="
                        + DeltaProperty.normalized(entry.getKey(), entry.getValue()));
    Stream<Object> checks =
        table.checks().entrySet().stream()
            .map(entry -> entry.getKey() + Expression.normalized(entry.getValue()));
    Stream<Object> keys =
        table.foreignKeys().stream()
            .map(
                key ->
                    List.of(
                        key.columns(),
                        key.references().schema(),
                        key.references().table(),
                        key.rely()));
    Stream<Object> rest =
        Stream.of(
            List.of(
                table.comment(),
                table.partitionedBy(),
                table.clusteredBy().stream().map(path -> String.join(".", path.parts())).toList(),
                table.clusterByAuto(),
                table.tags(),
                table.primaryKey().map(key -> List.of(key.columns(), key.rely())).orElse(List.of()),
                table.absentProperties(),
                table.dropped(),
                table.ignoredTags(),
                table.ignoredColumns()));
    String text =
        Stream.of(columns, properties, checks, keys, rest, optionalParts(table))
            .flatMap(parts -> parts)
            .map(String::valueOf)
            .sorted()
            .collect(joining("\n"));
    // FNV-1a: it only has to notice a change, and no security policy can switch it off.
    return HexFormat.of()
        .toHexDigits(
            text.chars()
                .asLongStream()
                .reduce(0xcbf29ce484222325L, (hash, c) -> (hash ^ c) * 0x100000001b3L));
  }

  /**
   * Names only the settings that are in use, so that a release that knows more of them gets the
   * same digest.
   */
  private static List<Object> describe(Column column) {
    List<Object> parts =
        new ArrayList<>(
            List.of(
                column.name(),
                column.type().ddl(),
                column.nullable(),
                column.comment(),
                column.tags(),
                column.inside().stream().map(Revisions::describe).toList()));
    column
        .identity()
        .ifPresent(
            identity -> parts.add(List.of(identity.always(), identity.start(), identity.step())));
    for (ColumnSetting setting : ColumnSetting.values()) {
      if (!setting.of(column).isEmpty()) {
        parts.add(setting.argument() + "=" + Expression.normalized(setting.of(column)));
      }
    }
    return parts;
  }

  private static String describe(AccessPolicy policy) {
    return policy.columns().isEmpty()
        ? policy.function()
        : policy.function() + "(" + String.join(", ", policy.columns()) + ")";
  }

  /** Adds nothing for a table that declares none of this, so that its digest stays as it is. */
  private static Stream<Object> optionalParts(DesiredTable table) {
    List<Object> parts = new ArrayList<>();
    if (table.noClusterByAuto()) {
      parts.add("no automatic clustering");
    }
    for (Column column : table.columns()) {
      column.mask().ifPresent(mask -> parts.add(List.of("mask", column.name(), describe(mask))));
      if (!column.removedMask().isEmpty()) {
        parts.add(List.of("no mask", column.name(), column.removedMask()));
      }
    }
    table.rowFilter().ifPresent(filter -> parts.add(List.of("filter", describe(filter))));
    if (!table.removedRowFilter().isEmpty()) {
      parts.add(List.of("no filter", table.removedRowFilter()));
    }
    table
        .grants()
        .forEach(grant -> parts.add(List.of("grant", grant.principal(), grant.privileges())));
    return parts.stream();
  }
}
