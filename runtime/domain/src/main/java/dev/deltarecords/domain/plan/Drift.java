package dev.deltarecords.domain.plan;

/** A difference that no action closes. */
public sealed interface Drift extends Difference
    permits ColumnRenameConflict,
        ColumnCaseDrift,
        PropertyUndeclared,
        PartitioningChanged,
        GenerationChanged,
        LocationChanged,
        UnfinishedMigration {}
