package dev.deltarecords.processor.internal.check;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.processor.internal.source.Text;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.List;
import java.util.Optional;

/**
 * What came of checking one table record.
 *
 * @param name empty if errors hide it
 * @param layouts the components of each record in it
 * @param uses the other records that were read to check it, sorted
 * @param table empty if any finding is an error
 * @param keys the names of its keys, as far as errors let them be known, and where each is declared
 */
public record CheckedTable(
    TypeSource record,
    Optional<TableName> name,
    List<String> columns,
    List<String> layouts,
    List<String> uses,
    Optional<DesiredTable> table,
    List<Text> keys,
    List<Finding> findings) {}
