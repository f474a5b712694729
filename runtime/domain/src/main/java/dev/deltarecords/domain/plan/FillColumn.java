package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/**
 * Gives a column a value in each existing row that has none.
 *
 * @param expression as it is declared
 * @param sources the columns and fields that it reads, as the catalog has them
 * @param missingSources those that it names and the table lacks
 * @param begun whether an earlier sync started on it
 */
public record FillColumn(
    String column,
    Purpose purpose,
    String expression,
    List<ColumnPath> sources,
    List<ColumnPath> missingSources,
    boolean begun)
    implements Change {
  /** Why a column is filled. */
  public enum Purpose {
    /** It is being added. */
    NEW_COLUMN,
    /** It exists, and is becoming {@code NOT NULL}. */
    NULLS,
    /** It takes the place of a column of another type. */
    CONVERSION
  }

  /** Copies the lists. */
  public FillColumn {
    sources = List.copyOf(sources);
    missingSources = List.copyOf(missingSources);
  }

  @Override
  public Phase phase() {
    return Phase.FILL_COLUMNS;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public List<ChangeRecord> records() {
    String verb =
        switch (purpose) {
          case NEW_COLUMN -> "filled with ";
          case NULLS -> "nulls filled with ";
          case CONVERSION -> "converted by ";
        };
    return List.of(
        ChangeRecord.change(ChangeRecord.ROWS, column, verb + expression).at(Risk.BREAKS_READERS));
  }
}
