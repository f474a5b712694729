package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;

/** A difference that an action can close. */
public sealed interface Change extends Difference, Phased
    permits CreateTable,
        EnableTableFeature,
        SetProperty,
        UnsetProperty,
        SetTableTag,
        UnsetTableTag,
        DropForeignKey,
        DropPrimaryKey,
        RenameColumn,
        AddColumn,
        AlterColumnType,
        SetColumnDefault,
        AlterClustering,
        SetColumnTag,
        UnsetColumnTag,
        AddCheck,
        DropCheck,
        DropColumn,
        SetColumnComment,
        SetTableComment,
        SetColumnNullability,
        SetPrimaryKey,
        SetForeignKey,
        RegisterTable,
        RenameTable,
        FillColumn,
        ConvertColumn,
        SetMask,
        DropMask,
        SetRowFilter,
        DropRowFilter,
        GrantPrivileges,
        RevokePrivileges {
  @Override
  default Aspect aspect() {
    return Phased.super.aspect();
  }

  /**
   * Returns what orders this change among those of its phase.
   *
   * @deprecated {@link ActionPlan} orders changes; read the order from there
   */
  @Deprecated
  default String sortKey() {
    return ActionPlan.sortKey(this);
  }
}
