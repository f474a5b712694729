package dev.deltarecords.local.internal;

/** Kernel's internal classes change without notice, so only the tested version may write. */
final class KernelVersion {
  static final String PINNED = "4.4.1";

  private KernelVersion() {}

  /**
   * Checks the Kernel on the class path.
   *
   * @throws IllegalStateException if it is missing or another version
   */
  static void require() {
    String found;
    try {
      // By reflection, since the compiler would inline the constant.
      found =
          "version " + Class.forName("io.delta.kernel.Meta").getField("KERNEL_VERSION").get(null);
    } catch (ReflectiveOperationException e) {
      found = "none";
    }
    if (!found.equals("version " + PINNED)) {
      throw new IllegalStateException(
          "delta-records-local needs Delta Kernel "
              + PINNED
              + ", but the class path has "
              + found
              + ". Pin io.delta:delta-kernel-api and delta-kernel-defaults to "
              + PINNED
              + " in your build.");
    }
  }
}
