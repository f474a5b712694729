package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.lineage.result.TableName;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a listener learned from a job's live plan, which the plan's JSON does not show. Text that is
 * not known is empty.
 *
 * @param needs with each table's name as it was recorded
 * @param streams the tables that it reads as streams
 * @param changeFeeds the tables whose change feed it reads in a batch
 * @param unknownSources the kinds of input that could not be told from a table
 */
record Recording(
    String application,
    String callSite,
    String sql,
    String lastRun,
    List<Need> needs,
    List<String> streams,
    List<String> changeFeeds,
    List<String> unknownSources) {
  private static final int MOST_SQL_CHARACTERS = 60;

  /**
   * Reads the {@code job} member of a plan file.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static Recording read(String job, JsonNode json) {
    if (!json.path("needs").isArray()) {
      throw new IllegalArgumentException("it has no list of needs");
    }
    return new Recording(
        json.path("application").asText(),
        json.path("call_site").asText(),
        json.path("sql").asText(),
        json.path("last_run").asText(),
        json.path("needs").valueStream().map(need -> need(job, need)).toList(),
        texts(json.path("streams")).stream().map(Recording::tableName).toList(),
        texts(json.path("change_feeds")).stream().map(Recording::tableName).toList(),
        texts(json.path("unknown_sources")));
  }

  private static Need need(String job, JsonNode json) {
    List<String> path = texts(json.path("path"));
    if (path.isEmpty()) {
      throw new IllegalArgumentException("a need has no path");
    }
    // A reason that a later release adds is taken as the strictest.
    Need.Reason reason =
        Stream.of(Need.Reason.values())
            .filter(known -> known.name().equals(json.path("reason").asText()))
            .findFirst()
            .orElse(Need.Reason.NAME);
    return new Need(
        job,
        tableName(json.path("table").asText()),
        new ColumnPath(path),
        false,
        reason,
        json.path("written").asBoolean(),
        json.path("at").asText());
  }

  private static String tableName(String text) {
    TableName unused = TableName.parse(text);
    return text;
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  /** Names the application and the call, and a place within the query if there is one. */
  String describe(String place) {
    String query = place.isEmpty() ? startOfSql() : place;
    // A place in code, or in a file of SQL, is closer than the call that started the query.
    boolean ownFile =
        !place.isEmpty()
            && place.startsWith(callSite.replaceFirst("\\d+$", ""))
            && !callSite.isEmpty();
    return Stream.of(
            application.isEmpty() ? "" : "application \"" + application + "\"",
            lastRun.isEmpty() ? "" : "last run " + lastRun.replaceFirst("T.*", ""),
            ownFile ? "" : callSite,
            query)
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  /** Leaves out literals and comments, which may be personal data and would get published. */
  private String startOfSql() {
    StringBuilder shown = new StringBuilder();
    for (SqlToken token : SqlToken.split(sql)) {
      if (token.offset() > 0 && Character.isWhitespace(sql.charAt(token.offset() - 1))) {
        shown.append(' ');
      }
      shown.append(
          switch (token.kind()) {
            case COMMENT -> " ";
            case STRING, UNTERMINATED -> "?";
            case QUOTED_NAME -> "`" + token.text().replace("`", "``") + "`";
            case WORD -> token.isName() ? token.text() : "?";
            case SYMBOL -> token.text();
          });
    }
    // A number with a fraction is three tokens.
    String text = shown.toString().replace("?.?", "?").replaceAll("\\s+", " ").strip();
    return text.codePointCount(0, text.length()) <= MOST_SQL_CHARACTERS
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MOST_SQL_CHARACTERS)).stripTrailing() + "…";
  }
}
