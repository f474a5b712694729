package dev.deltarecords.sql.internal.text;

import static dev.deltarecords.sql.internal.text.Quoting.identifier;
import static dev.deltarecords.sql.internal.text.Quoting.literal;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumnAfter;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropMask;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.DropRowFilter;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.GrantPrivileges;
import dev.deltarecords.domain.plan.RegisterTable;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.RevokePrivileges;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetMask;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetRowFilter;
import dev.deltarecords.domain.plan.SetTableComment;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes each action of one plan as Databricks SQL. */
public final class Ddl implements Action.Visitor<String> {
  private final String table;
  private final String alter;

  /** Writes the actions that run while the table has this name. */
  public Ddl(ActionPlan plan, TableName name) {
    this.table = Quoting.table(name);
    this.alter =
        (plan.kind() == TableKind.STREAMING_TABLE ? "ALTER STREAMING TABLE " : "ALTER TABLE ")
            + table
            + " ";
  }

  @Override
  public String createTable(CreateTable action) {
    return create(action.table(), action.table().primaryKey(), action.properties());
  }

  /** Writes a CREATE with this key and these properties in place of the declared ones. */
  public String create(
      DesiredTable desired, Optional<PrimaryKey> primaryKey, Map<String, String> properties) {
    List<String> clauses = new ArrayList<>();
    clauses.add(
        Stream.concat(
                desired.columns().stream()
                    .map(
                        column ->
                            definition(column)
                                + column
                                    .mask()
                                    .map(mask -> " " + mask(mask.on(desired.name())))
                                    .orElse("")),
                primaryKey.stream().map(Ddl::constraint))
            .collect(joining(",\n  ", "CREATE TABLE " + table + " (\n  ", "\n) USING DELTA")));
    if (!desired.partitionedBy().isEmpty()) {
      clauses.add("PARTITIONED BY " + Quoting.list(desired.partitionedBy(), Quoting::identifier));
    }
    if (desired.clusterByAuto() || !desired.clusteredBy().isEmpty()) {
      clauses.add(clusterBy(desired.clusteredBy(), desired.clusterByAuto()));
    }
    if (!desired.location().isEmpty()) {
      clauses.add("LOCATION " + literal(desired.location()));
    }
    if (!desired.comment().isEmpty()) {
      clauses.add("COMMENT " + literal(desired.comment()));
    }
    if (!properties.isEmpty()) {
      clauses.add("TBLPROPERTIES " + Quoting.pairs(properties));
    }
    desired
        .rowFilter()
        .ifPresent(filter -> clauses.add("WITH " + rowFilter(filter.on(desired.name()))));
    return String.join("\n", clauses);
  }

  private static String mask(AccessPolicy mask) {
    return "MASK "
        + function(mask)
        + (mask.columns().isEmpty()
            ? ""
            : " USING COLUMNS " + Quoting.list(mask.columns(), Quoting::identifier));
  }

  private static String rowFilter(AccessPolicy filter) {
    return "ROW FILTER "
        + function(filter)
        + " ON "
        + Quoting.list(filter.columns(), Quoting::identifier);
  }

  private static String function(AccessPolicy policy) {
    return Quoting.path(new ColumnPath(policy.functionParts()));
  }

  private static String definition(Column column) {
    return identifier(column.name())
        + " "
        + column.type().ddl()
        + (column.nullable() ? "" : " NOT NULL")
        + (column.defaultValue().isEmpty() ? "" : " DEFAULT " + column.defaultValue())
        + (column.generatedAs().isEmpty()
            ? ""
            : " GENERATED ALWAYS AS (" + column.generatedAs() + ")")
        + column.identity().map(Ddl::identity).orElse("")
        + comment(column);
  }

  private static String identity(Identity identity) {
    return " GENERATED "
        + (identity.always() ? "ALWAYS" : "BY DEFAULT")
        + " AS IDENTITY (START WITH "
        + identity.start()
        + " INCREMENT BY "
        + identity.step()
        + ")";
  }

  private static String comment(Column column) {
    return column.comment().isEmpty() ? "" : " COMMENT " + literal(column.comment());
  }

  private static String constraint(PrimaryKey key) {
    return "CONSTRAINT "
        + identifier(key.name())
        + " PRIMARY KEY "
        + Quoting.list(key.columns(), Quoting::identifier)
        + (key.rely() ? " RELY" : "");
  }

  private static String clusterBy(List<ColumnPath> keys, boolean auto) {
    return "CLUSTER BY "
        + (auto ? "AUTO" : keys.isEmpty() ? "NONE" : Quoting.list(keys, Quoting::path));
  }

  private String alterColumn(ColumnPath path) {
    return alter + "ALTER COLUMN " + Quoting.path(path) + " ";
  }

  @Override
  public String enableTableFeature(EnableTableFeature action) {
    return setProperties(
        new SetProperties(
            action.phase(),
            Map.of(TableProperties.FEATURE_PREFIX + action.feature(), "supported")));
  }

  @Override
  public String setProperties(SetProperties action) {
    return alter + "SET TBLPROPERTIES " + Quoting.pairs(action.properties());
  }

  @Override
  public String unsetProperties(UnsetProperties action) {
    return alter + "UNSET TBLPROPERTIES IF EXISTS " + Quoting.list(action.keys(), Quoting::literal);
  }

  @Override
  public String setTableTags(SetTableTags action) {
    return alter + "SET TAGS " + Quoting.pairs(action.tags());
  }

  @Override
  public String unsetTableTags(UnsetTableTags action) {
    return alter + "UNSET TAGS " + Quoting.list(action.keys(), Quoting::literal);
  }

  @Override
  public String dropForeignKey(DropForeignKey action) {
    return alter + "DROP CONSTRAINT " + identifier(action.name());
  }

  @Override
  public String dropPrimaryKey(DropPrimaryKey action) {
    return alter + "DROP PRIMARY KEY";
  }

  @Override
  public String renameColumn(RenameColumn action) {
    return alter
        + "RENAME COLUMN "
        + Quoting.path(action.from())
        + " TO "
        + identifier(action.to());
  }

  @Override
  public String addColumns(AddColumns action) {
    return alter
        + "ADD COLUMNS "
        + Quoting.list(
            action.columns(),
            add ->
                Quoting.path(add.path()) + " " + add.column().type().ddl() + comment(add.column()));
  }

  @Override
  public String alterColumnType(AlterColumnType action) {
    return alterColumn(action.path()) + "TYPE " + action.to().ddl();
  }

  @Override
  public String setColumnDefault(SetColumnDefault action) {
    return alterColumn(ColumnPath.of(action.column()))
        + (action.expression().isEmpty() ? "DROP DEFAULT" : "SET DEFAULT " + action.expression());
  }

  @Override
  public String alterClustering(AlterClustering action) {
    return alter + clusterBy(action.keys(), action.auto());
  }

  @Override
  public String setColumnTags(SetColumnTags action) {
    return alterColumn(ColumnPath.of(action.column())) + "SET TAGS " + Quoting.pairs(action.tags());
  }

  @Override
  public String unsetColumnTags(UnsetColumnTags action) {
    return alterColumn(ColumnPath.of(action.column()))
        + "UNSET TAGS "
        + Quoting.list(action.keys(), Quoting::literal);
  }

  @Override
  public String addCheck(AddCheck action) {
    return alter
        + "ADD CONSTRAINT "
        + identifier(action.name())
        + " CHECK ("
        + action.expression()
        + ")";
  }

  @Override
  public String dropCheck(DropCheck action) {
    return alter + "DROP CONSTRAINT " + identifier(action.name());
  }

  @Override
  public String dropColumns(DropColumns action) {
    return alter + "DROP COLUMNS " + Quoting.list(action.paths(), Quoting::path);
  }

  @Override
  public String setColumnComments(SetColumnComments action) {
    return alter
        + "ALTER COLUMN "
        + action.comments().stream()
            .map(change -> Quoting.path(change.path()) + " COMMENT " + literal(change.comment()))
            .collect(joining(", "));
  }

  @Override
  public String setTableComment(SetTableComment action) {
    return "COMMENT ON TABLE " + table + " IS " + literal(action.comment());
  }

  @Override
  public String setColumnNullability(SetColumnNullability action) {
    return alterColumn(action.path()) + (action.nullable() ? "DROP NOT NULL" : "SET NOT NULL");
  }

  @Override
  public String setPrimaryKey(SetPrimaryKey action) {
    return alter + "ADD " + constraint(action.key());
  }

  @Override
  public String setForeignKey(SetForeignKey action) {
    ForeignKey key = action.key();
    return alter
        + "ADD CONSTRAINT "
        + identifier(key.name())
        + " FOREIGN KEY "
        + Quoting.list(key.columns(), Quoting::identifier)
        + " REFERENCES "
        + Quoting.table(key.references())
        + " "
        + Quoting.list(key.referencedColumns(), Quoting::identifier)
        + (key.rely() ? " RELY" : "");
  }

  @Override
  public String registerTable(RegisterTable action) {
    return "CREATE TABLE " + table + " USING DELTA LOCATION " + literal(action.location());
  }

  @Override
  public String renameTable(RenameTable action) {
    return alter + "RENAME TO " + Quoting.table(action.to());
  }

  /** Open-source Spark refuses a catalog in the new name. */
  public String renameWithinCatalog(RenameTable action) {
    return alter
        + "RENAME TO "
        + identifier(action.to().schema())
        + "."
        + identifier(action.to().table());
  }

  @Override
  public String addColumnAfter(AddColumnAfter action) {
    return alter
        + "ADD COLUMNS ("
        + definition(action.column())
        + " AFTER "
        + identifier(action.after())
        + ")";
  }

  @Override
  public String fillColumns(FillColumns action) {
    List<FillColumns.Fill> fills = action.fills();
    return "UPDATE "
        + table
        + " SET "
        + fills.stream()
            .map(
                fill ->
                    identifier(fill.column())
                        + " = "
                        + (fills.size() == 1
                            ? fill.value()
                            : "coalesce(" + identifier(fill.column()) + ", " + fill.value() + ")"))
            .collect(joining(", "))
        + " WHERE "
        + fills.stream()
            .map(fill -> identifier(fill.column()) + " IS NULL")
            .collect(joining(" OR "));
  }

  @Override
  public String setMask(SetMask action) {
    return alterColumn(ColumnPath.of(action.column())) + "SET " + mask(action.mask());
  }

  @Override
  public String dropMask(DropMask action) {
    return alterColumn(ColumnPath.of(action.column())) + "DROP MASK";
  }

  @Override
  public String setRowFilter(SetRowFilter action) {
    return alter + "SET " + rowFilter(action.filter());
  }

  @Override
  public String dropRowFilter(DropRowFilter action) {
    return alter + "DROP ROW FILTER";
  }

  @Override
  public String grantPrivileges(GrantPrivileges action) {
    return "GRANT " + privileges(action.grant()) + " TO " + identifier(action.subject());
  }

  @Override
  public String revokePrivileges(RevokePrivileges action) {
    return "REVOKE " + privileges(action.grant()) + " FROM " + identifier(action.subject());
  }

  private String privileges(Grant grant) {
    return String.join(", ", grant.privileges()) + " ON TABLE " + table;
  }

  /** Writes the statement that creates a schema. */
  public static String createSchema(SchemaName schema, String comment) {
    return "CREATE SCHEMA "
        + Quoting.schema(schema)
        + (comment.isEmpty() ? "" : " COMMENT " + literal(comment));
  }
}
