package dev.deltarecords.spark;

import dev.deltarecords.engine.Engine;
import java.net.URL;
import java.net.URLClassLoader;
import org.apache.spark.sql.SparkSession;

/** Loads the backend where open-source Delta is not to be found. */
final class WithoutDelta {
  private WithoutDelta() {}

  static URLClassLoader loader() {
    URL classes = SparkDelta.class.getProtectionDomain().getCodeSource().getLocation();
    ClassLoader others =
        new ClassLoader(WithoutDelta.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.matches(
                "(io\\.delta|org\\.apache\\.spark\\.sql\\.delta|dev\\.deltarecords\\.spark)\\..*")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    return new URLClassLoader(new URL[] {classes}, others);
  }

  static Engine engine(ClassLoader loader, SparkSession spark) throws ReflectiveOperationException {
    return (Engine)
        loader
            .loadClass(SparkDelta.class.getName())
            .getMethod("engine", SparkSession.class)
            .invoke(null, spark);
  }
}
