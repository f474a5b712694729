package dev.deltarecords.domain.plan;

/** What one statement does to a table: a single change, or a batch of like changes. */
public sealed interface Action extends Phased
    permits CreateTable,
        EnableTableFeature,
        SetProperties,
        UnsetProperties,
        SetTableTags,
        UnsetTableTags,
        DropForeignKey,
        DropPrimaryKey,
        RenameColumn,
        AddColumns,
        AlterColumnType,
        SetColumnDefault,
        AlterClustering,
        SetColumnTags,
        UnsetColumnTags,
        AddCheck,
        DropCheck,
        DropColumns,
        SetColumnComments,
        SetTableComment,
        SetColumnNullability,
        SetPrimaryKey,
        SetForeignKey,
        RegisterTable,
        RenameTable,
        AddColumnAfter,
        FillColumns,
        SetMask,
        DropMask,
        SetRowFilter,
        DropRowFilter,
        GrantPrivileges,
        RevokePrivileges {
  /** Calls the visitor's method for this kind of action. */
  <R> R accept(Visitor<R> visitor);

  /**
   * Handles each kind of action. A kind added in a later release comes with a default method that
   * throws {@link UnsupportedActionException}, so an older backend declines it.
   *
   * @param <R> the result
   */
  interface Visitor<R> {
    /** Handles {@link CreateTable}. */
    R createTable(CreateTable action);

    /** Handles {@link EnableTableFeature}. */
    R enableTableFeature(EnableTableFeature action);

    /** Handles {@link SetProperties}. */
    R setProperties(SetProperties action);

    /** Handles {@link UnsetProperties}. */
    R unsetProperties(UnsetProperties action);

    /** Handles {@link SetTableTags}. */
    R setTableTags(SetTableTags action);

    /** Handles {@link UnsetTableTags}. */
    R unsetTableTags(UnsetTableTags action);

    /** Handles {@link DropForeignKey}. */
    R dropForeignKey(DropForeignKey action);

    /** Handles {@link DropPrimaryKey}. */
    R dropPrimaryKey(DropPrimaryKey action);

    /** Handles {@link RenameColumn}. */
    R renameColumn(RenameColumn action);

    /** Handles {@link AddColumns}. */
    R addColumns(AddColumns action);

    /** Handles {@link AlterColumnType}. */
    R alterColumnType(AlterColumnType action);

    /** Handles {@link SetColumnDefault}. */
    R setColumnDefault(SetColumnDefault action);

    /** Handles {@link AlterClustering}. */
    R alterClustering(AlterClustering action);

    /** Handles {@link SetColumnTags}. */
    R setColumnTags(SetColumnTags action);

    /** Handles {@link UnsetColumnTags}. */
    R unsetColumnTags(UnsetColumnTags action);

    /** Handles {@link AddCheck}. */
    R addCheck(AddCheck action);

    /** Handles {@link DropCheck}. */
    R dropCheck(DropCheck action);

    /** Handles {@link DropColumns}. */
    R dropColumns(DropColumns action);

    /** Handles {@link SetColumnComments}. */
    R setColumnComments(SetColumnComments action);

    /** Handles {@link SetTableComment}. */
    R setTableComment(SetTableComment action);

    /** Handles {@link SetColumnNullability}. */
    R setColumnNullability(SetColumnNullability action);

    /** Handles {@link SetPrimaryKey}. */
    R setPrimaryKey(SetPrimaryKey action);

    /** Handles {@link SetForeignKey}. */
    R setForeignKey(SetForeignKey action);

    /** Handles {@link RegisterTable}. */
    default R registerTable(RegisterTable action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link RenameTable}. */
    default R renameTable(RenameTable action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link AddColumnAfter}. */
    default R addColumnAfter(AddColumnAfter action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link FillColumns}. */
    default R fillColumns(FillColumns action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link SetMask}. */
    default R setMask(SetMask action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link DropMask}. */
    default R dropMask(DropMask action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link SetRowFilter}. */
    default R setRowFilter(SetRowFilter action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link DropRowFilter}. */
    default R dropRowFilter(DropRowFilter action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link GrantPrivileges}. */
    default R grantPrivileges(GrantPrivileges action) {
      throw new UnsupportedActionException(action);
    }

    /** Handles {@link RevokePrivileges}. */
    default R revokePrivileges(RevokePrivileges action) {
      throw new UnsupportedActionException(action);
    }
  }
}
