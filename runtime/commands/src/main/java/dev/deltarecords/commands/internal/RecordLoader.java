package dev.deltarecords.commands.internal;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;

/** Loads the user's classes, and shows the resources of only those entries that are searched. */
final class RecordLoader extends URLClassLoader {
  private final URLClassLoader searched;

  RecordLoader(List<Path> searched, List<Path> libraries) throws IOException {
    super(
        urls(Stream.concat(searched.stream(), libraries.stream()).toList()),
        RecordLoader.class.getClassLoader());
    this.searched = new URLClassLoader(urls(searched), null);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return searched.findResources(name);
  }

  /** To learn that it lacks a user's class, the parent would open every one of its jars. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      return findLoadedClass(name) == null && liesBesideSchema(name.replace('.', '/'))
          ? findClass(name)
          : super.loadClass(name, resolve);
    }
  }

  private boolean liesBesideSchema(String path) {
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    return searched.findResource(folder + "Schema.class") != null
        && searched.findResource(path + ".class") != null;
  }

  @Override
  public void close() throws IOException {
    try (searched) {
      super.close();
    }
  }

  private static URL[] urls(List<Path> entries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    return urls.toArray(URL[]::new);
  }
}
