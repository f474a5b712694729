package dev.deltarecords.domain.internal;

/** Compares storage locations as catalogs spell them. */
public final class Locations {
  private Locations() {}

  /** Drops what does not tell two locations apart: {@code file:} and trailing slashes. */
  public static String normalize(String location) {
    return location.replaceFirst("^file:(//)?(?=/)", "").replaceFirst("/+$", "");
  }
}
