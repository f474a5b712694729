package dev.deltarecords.engine;

/** How {@link Tables#discover} finds a package's tables. Generated code implements it. */
public interface TablesProvider {
  /** Returns the package whose tables these are. */
  String packageName();

  /** Returns the tables. */
  Tables tables();
}
