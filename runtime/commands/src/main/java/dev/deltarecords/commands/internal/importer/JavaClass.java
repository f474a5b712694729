package dev.deltarecords.commands.internal.importer;

/** A top-level type, or a package's {@code package-info}. */
record JavaClass(String packageName, String name) {
  String path() {
    return packageName.replace('.', '/') + "/" + name + ".java";
  }

  String nameIn(String otherPackage) {
    return packageName.equals(otherPackage) ? name : packageName + "." + name;
  }
}
