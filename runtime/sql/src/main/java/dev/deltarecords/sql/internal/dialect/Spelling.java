package dev.deltarecords.sql.internal.dialect;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.sql.internal.text.RewrittenText;
import java.util.HexFormat;
import java.util.Optional;

/** What a statement needs in order to reach a backend intact. */
public enum Spelling {
  AS_IS {
    @Override
    String respell(Action action, String sql) {
      return sql;
    }
  },

  /** Declines a statement that would be rewritten on its way. */
  DATABRICKS {
    @Override
    String respell(Action action, String sql) {
      Optional<String> fault = RewrittenText.fault(sql);
      if (fault.isPresent()) {
        throw new UnsupportedActionException(action, fault.get());
      }
      return sql;
    }
  },

  /**
   * Open-source Delta's parser cuts {@code CLUSTER BY} out of a {@code CREATE} at the wrong place
   * once a character outside Unicode's basic plane, such as an emoji, precedes it. So those become
   * escapes. Names have no escapes, and {@link SparkLimits} refuses such characters there.
   */
  OPEN_SOURCE_SPARK {
    @Override
    String respell(Action action, String sql) {
      if (!(action instanceof CreateTable create) || create.table().clusteredBy().isEmpty()) {
        return sql;
      }
      return sql.chars()
          .mapToObj(
              c ->
                  Character.isSurrogate((char) c)
                      ? "\\u" + HexFormat.of().toHexDigits((char) c)
                      : String.valueOf((char) c))
          .collect(joining());
    }
  };

  abstract String respell(Action action, String sql);
}
