package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.result.TableName;
import java.util.Set;

/** An analysed CTE definition. The tables it reads count only once it is referred to. */
public record Cte(String name, Relation output, Set<TableName> tablesRead) {}
