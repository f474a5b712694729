package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.result.ColumnInput;
import dev.deltarecords.lineage.result.SourceColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the base columns and CTE columns of a plan, so that sets of them are cheap. */
public final class Origins {
  private final List<ColumnInput> inputs = new ArrayList<>();
  private final Map<ColumnInput, Integer> numbers = new HashMap<>();

  public int numberOf(ColumnInput input) {
    Integer known = numbers.putIfAbsent(input, inputs.size());
    if (known != null) {
      return known;
    }
    inputs.add(input);
    return inputs.size() - 1;
  }

  public ColumnInput input(int number) {
    return inputs.get(number);
  }

  public SourceColumn source(int number) {
    return (SourceColumn) inputs.get(number);
  }
}
