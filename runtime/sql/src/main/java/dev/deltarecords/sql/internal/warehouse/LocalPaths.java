package dev.deltarecords.sql.internal.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the paths that users give. To Java, {@code s3://lake} and {@code ~/lake} are relative
 * paths, so a write would succeed, into a new folder named {@code s3:} or {@code ~}.
 */
public final class LocalPaths {
  private static final Pattern FILE_URL =
      Pattern.compile("(?is)file:(?://(?:localhost)?)?(/(?!/).*)");

  /** A scheme may also follow a folder, since Maven puts the project's before a relative path. */
  private static final Pattern SCHEME =
      Pattern.compile("(?i)(?:^\\s*|(?<!\\.)/)([a-z][a-z0-9+.:-]+):(?:/|$)");

  private static final Pattern FOR_A_SHELL =
      Pattern.compile("(?s)(~[^/]*|\\$\\{[^}]*}|\\$[A-Z_]+)(?:/.*)?");
  private static final Pattern DRIVE = Pattern.compile("(?is)[a-z]:[/\\\\].*");

  private LocalPaths() {}

  /**
   * Reads a path, a {@code file:} URL, or a path that starts at {@code ~}.
   *
   * @throws IllegalArgumentException if it names a place that is not on this machine
   */
  public static Path parse(String text) {
    Matcher url = FILE_URL.matcher(text);
    if (url.matches()) {
      return fromUrl(text, url.group(1));
    }
    if (text.equals("~") || text.startsWith("~/")) {
      return Path.of(System.getProperty("user.home"), text.substring(1));
    }
    if (text.regionMatches(true, 0, "file:", 0, 5)) {
      throw refusal(
          text, "names a host or a relative path. Write file:///folder, with three slashes.");
    }
    requireNoScheme(text);
    Matcher unexpanded = FOR_A_SHELL.matcher(text);
    if (unexpanded.matches()) {
      throw refusal(
          text,
          "starts with "
              + unexpanded.group(1)
              + ", which was not expanded. Give the full path, or put ./ before a name that really starts so.");
    }
    Path path = Path.of(text);
    if (DRIVE.matcher(text).matches() && !path.isAbsolute()) {
      throw refusal(text, "is a Windows path. Give a path on this machine.");
    }
    return path;
  }

  /** Does as {@link #parse} for text that has already been made a path. */
  public static Path of(Path path) {
    if (!path.isAbsolute()) {
      Path meant = parse(path.toString().replace(path.getFileSystem().getSeparator(), "/"));
      return meant.isAbsolute() ? meant : path;
    }
    requireNoScheme(path.toString());
    return path;
  }

  /** Hadoop writes such URLs with bare spaces, which {@link java.net.URI} would refuse. */
  private static Path fromUrl(String url, String path) {
    String decoded;
    try {
      decoded = URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw refusal(url, "has a % that starts no escape. Write it as %25, or give a plain path.");
    }
    return new File(decoded).toPath();
  }

  private static void requireNoScheme(String text) {
    Matcher scheme = SCHEME.matcher(text);
    if (scheme.find()) {
      throw refusal(
          text,
          "is a URL with the scheme "
              + scheme.group(1)
              + ", but only files on this machine are supported here. Give a path or a file: URL.");
    }
  }

  private static IllegalArgumentException refusal(String text, String complaint) {
    return new IllegalArgumentException("\"" + text + "\" " + complaint);
  }
}
