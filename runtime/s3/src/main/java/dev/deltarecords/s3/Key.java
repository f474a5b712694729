package dev.deltarecords.s3;

import java.net.URI;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An object or a folder in a bucket.
 *
 * @param path has no slash at either end; empty for the whole bucket
 */
record Key(String bucket, String path) {
  private static final Pattern URL = Pattern.compile("(?is)s3a?://([^/]*)(?:/(.*?))?/*");
  private static final Pattern BUCKET = Pattern.compile("[A-Za-z0-9][\\w.-]*");

  /** Reads a URL whose escapes stand for characters. */
  static Key of(URI url) {
    if (url.getRawQuery() != null || url.getRawFragment() != null) {
      throw new IllegalArgumentException(
          "An S3 URL takes no options. Write a ? or # in a folder's name as %3F or %23, and give settings to the AWS SDK.");
    }
    return parse(
        url.getScheme() == null
            ? url.getPath()
            : url.getScheme() + ":" + url.getSchemeSpecificPart());
  }

  /** Reads a URL in which each character stands for itself, as in Spark's {@code LOCATION}. */
  static Key parse(String url) {
    if (url.matches("(?s)[^/]*//([^/]*|[^/]*:.*)@.*")
        && url.matches("(?is)s3a?:.*|[^/]*//[^/]*:.*")) {
      throw new IllegalArgumentException(
          "An S3 URL must not hold credentials. Give them to the AWS SDK, as in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.");
    }
    Matcher parts = URL.matcher(url);
    if (!parts.matches() || !BUCKET.matcher(parts.group(1)).matches()) {
      throw new IllegalArgumentException(
          "\""
              + url
              + "\" is not of the form s3://bucket/prefix. Another server's address goes in AWS_ENDPOINT_URL.");
    }
    String path = parts.group(2) == null ? "" : parts.group(2);
    if (!path.isEmpty() && !isPlain(path)) {
      throw new IllegalArgumentException(
          "\""
              + url
              + "\" has an empty part, \".\" or \"..\", which S3 and Spark would read differently. Remove it.");
    }
    return new Key(parts.group(1), path);
  }

  /** Whether a relative path means the same to S3 as to a file system. */
  static boolean isPlain(String path) {
    return List.of(path.split("/", -1)).stream().noneMatch(List.of("", ".", "..")::contains);
  }

  Key resolve(String relative) {
    return relative.isEmpty() ? this : new Key(bucket, prefix() + relative);
  }

  Key parent() {
    return new Key(bucket, path.substring(0, Math.max(path.lastIndexOf('/'), 0)));
  }

  /** Returns what the keys inside this folder start with. */
  String prefix() {
    return path.isEmpty() ? "" : path + "/";
  }

  @Override
  public String toString() {
    return "s3://" + bucket + (path.isEmpty() ? "" : "/" + path);
  }
}
