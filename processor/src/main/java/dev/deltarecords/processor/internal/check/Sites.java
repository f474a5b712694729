package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.Identity;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.RowFilter;
import dev.deltarecords.annotations.Tag;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.Site;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.util.List;
import java.util.Map;

/** Finds the source behind the site of a domain problem. */
record Sites(
    Outline outline,
    List<KeyDraft> foreignKeys,
    List<EnumCheck> enumChecks,
    Map<String, Written> tags,
    Map<String, Written> properties,
    List<Written> grants) {

  List<Position> trail(Site site) {
    Written table = outline.table;
    return switch (site.part()) {
      case CATALOG -> fromTable(outline.inherited("catalog").at("catalog"));
      case SCHEMA -> fromTable(outline.inherited("schema").at("schema"));
      case TABLE_NAME -> fromTable(table.at("name"));
      case TABLE -> List.of(outline.record.at());
      case REVISION -> fromTable(outline.schema.at("revision"));
      case TABLE_COMMENT -> fromTable(table.at("comment"));
      case COLUMN_COMMENT -> member(site).trailTo("comment");
      case LOCATION -> fromTable(table.at("location"));
      case TABLE_TAG -> entry(tags, site, "key", "tags");
      case PROPERTY_KEY -> entry(properties, site, "key", "properties");
      case PROPERTY_VALUE -> entry(properties, site, "value", "properties");
      case ABSENT_PROPERTY -> item("absentProperties", site);
      case DROPPED -> item("dropped", site);
      case PARTITIONED_BY -> item("partitionedBy", site);
      case CLUSTERED_BY -> item("clusteredBy", site);
      case CLUSTER_BY_AUTO -> fromTable(table.at("clusterByAuto"));
      case COLUMN_NAME -> member(site).trailTo("name");
      case COLUMN_TYPE -> member(site).trailTo("type", "precision");
      case COLUMN_NULLABILITY -> member(site).trailTo("nullable", "type");
      case COLUMN_TAG -> columnTag(member(site), site.key());
      case RENAMED_FROM -> member(site).trailTo("renamedFrom");
      case DEFAULT_VALUE -> member(site).trailTo("defaultValue");
      case GENERATED_AS -> member(site).trailTo("generatedAs");
      case IDENTITY -> member(site).trail(member(site).component().get(Identity.class).at());
      case PRIMARY_KEY_NAME -> outline.primaryKey.orElseThrow().trailTo("name");
      case PRIMARY_KEY_COLUMNS -> outline.primaryKey.orElseThrow().trailToColumn(site.entry());
      case FOREIGN_KEY_NAME -> foreignKeys.get(site.index()).trailTo("name");
      case FOREIGN_KEY_COLUMNS -> foreignKeys.get(site.index()).trailToColumn(site.entry());
      case FOREIGN_KEY_TARGET -> foreignKeys.get(site.index()).trailTo("value");
      case FOREIGN_KEY_REFERENCED_COLUMNS ->
          foreignKeys.get(site.index()).trailTo("referencedColumns");
      case CHECK_NAME -> check(site, "name");
      case CHECK_EXPRESSION -> check(site, "expression");
      case BACKFILL -> member(site).trailTo("backfill");
      case CONVERTED_FROM -> member(site).trailTo("convertedFrom");
      case CONVERTED_BY -> member(site).trailTo("convertedBy");
      case TIGHTENED -> item("tightened", site);
      case TABLE_RENAMED_FROM -> fromTable(table.at("renamedFrom"));
      case SCHEMA_COMMENT -> fromTable(outline.schema.at("comment"));
      case MASK ->
          member(site).trail(policy(member(site).component().get(Mask.class), "using", site));
      case ROW_FILTER -> fromTable(policy(outline.record.get(RowFilter.class), "on", site));
      case GRANT -> fromTable(grants.get(site.index()).at("to"));
    };
  }

  private static Position policy(Written policy, String columns, Site site) {
    return site.entry() < 0
        ? policy.at(policy.has("removed") ? "removed" : "function")
        : policy.texts(columns).get(site.entry()).at();
  }

  /** Whether the problem is only about a stand-in for something that has an error of its own. */
  boolean followsFromAnotherError(Problem problem) {
    Site site = problem.site();
    return switch (problem.code()) {
      case "InvalidIdentity" -> !member(site).typed();
      case "KeyTypeMismatch" ->
          outline
              .members
              .column(foreignKeys.get(site.index()).columns().get(site.entry()))
              .filter(Member::typed)
              .isEmpty();
      case "KeyAcrossCatalogs" -> !outline.hasName();
      case "NoColumns" -> !outline.findings.isEmpty() && !outline.record.components().isEmpty();
      default -> false;
    };
  }

  /** The CHECKs of enums come after those that are written out. */
  private List<Position> check(Site site, String argument) {
    List<Written> written = outline.record.all(Check.class);
    return site.index() < written.size()
        ? fromTable(written.get(site.index()).at(argument))
        : enumChecks.get(site.index() - written.size()).member().trailTo("checkEnum");
  }

  private Member member(Site site) {
    return outline.members.declaring(site.index(), site.path().orElseThrow());
  }

  private static List<Position> columnTag(Member member, String key) {
    return member.component().all(Tag.class).stream()
        .filter(tag -> tag.text("key").equals(key))
        .findFirst()
        .map(tag -> member.trail(tag.at("key")))
        .orElseGet(member::trail);
  }

  private List<Position> entry(
      Map<String, Written> entries, Site site, String argument, String list) {
    Written entry = entries.get(site.key());
    return fromTable(entry == null ? outline.table.at(list) : entry.at(argument));
  }

  private List<Position> item(String argument, Site site) {
    return fromTable(
        site.entry() < 0
            ? outline.table.at(argument)
            : outline.table.texts(argument).get(site.entry()).at());
  }

  private List<Position> fromTable(Position position) {
    return List.of(position, outline.table.at());
  }
}
