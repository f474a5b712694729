package dev.deltarecords.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.TablesProvider;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/**
 * A project on disk, compiled as often as a test likes into the same output, which is on the class
 * path.
 */
final class Build {
  final Path sources;
  final Path generated;
  final Path classes;
  private final List<Path> classPath = new ArrayList<>(Fixtures.LIBRARIES);

  Build(Path root) throws IOException {
    sources = Files.createDirectories(root.resolve("src"));
    generated = Files.createDirectories(root.resolve("generated"));
    classes = Files.createDirectories(root.resolve("classes"));
    classPath.add(classes);
  }

  void write(String path, String text) throws IOException {
    Files.createDirectories(sources.resolve(path).getParent());
    Files.writeString(sources.resolve(path), text);
  }

  void write(Map<String, String> files) throws IOException {
    for (var file : files.entrySet()) {
      write(file.getKey(), file.getValue());
    }
  }

  /** Writes {@code p/Name.java} for the name {@code p.Name}. */
  void declare(String name, String code) throws IOException {
    write(
        name.replace('.', '/') + ".java",
        Fixtures.inPackage(name.substring(0, name.indexOf('.')), code));
  }

  void edit(String path, String from, String to) throws IOException {
    String text = Files.readString(sources.resolve(path));
    assertThat(text).contains(from);
    write(path, text.replace(from, to));
  }

  /** Removes a source and its class file, as build tools do. Generated files stay. */
  void delete(String path) throws IOException {
    Files.delete(sources.resolve(path));
    Files.delete(classes.resolve(path.replace(".java", ".class")));
  }

  void dependOn(Path entry) {
    classPath.add(entry);
  }

  Path jar() {
    Path jar = classes.resolveSibling("library.jar");
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(
            tool.run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
        .isZero();
    return jar;
  }

  /** Compiles some sources, or all if none is named, and returns the messages. */
  List<String> javac(String... paths) throws IOException {
    return javac(files(paths), List.of());
  }

  List<String> javac(List<String> files, List<String> classNames) throws IOException {
    JavaCompiler javac = javax.tools.ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null,
              manager,
              messages,
              options(),
              classNames,
              manager.getJavaFileObjectsFromStrings(files));
      task.setProcessors(List.of(new SchemaProcessor(), new TableProcessor()));
      task.call();
    }
    return messages.getDiagnostics().stream().map(Compiled::format).toList();
  }

  /**
   * Runs a JDK's own javac on all sources, which finds the processors itself. Returns its output.
   */
  String javac(Path jdk, List<Path> processorPath, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(jdk.resolve("bin/javac").toString());
    command.addAll(
        List.of(
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-J-Duser.language=en",
            "--release",
            "17"));
    command.addAll(List.of("-processorpath", Fixtures.path(processorPath)));
    command.addAll(options());
    command.addAll(List.of(flags));
    command.addAll(files());
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.waitFor() == 0 ? output : output + "failed";
  }

  /** Runs Eclipse's compiler on some sources, or all, and returns its output. */
  String eclipse(String... paths) {
    List<String> arguments =
        new ArrayList<>(
            List.of("-17", "-encoding", "UTF-8", "-Xemacs", "-warn:-unusedImport,unusedPrivate"));
    arguments.addAll(List.of("-processorpath", Fixtures.path(Fixtures.PROCESSOR_PATH)));
    arguments.addAll(
        List.of(
            "-processor", SchemaProcessor.class.getName() + "," + TableProcessor.class.getName()));
    arguments.addAll(options());
    arguments.addAll(files(paths));
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    boolean passed = BatchCompiler.compile(arguments.toArray(String[]::new), writer, writer, null);
    return output + (passed ? "" : "failed");
  }

  List<String> files(String... paths) {
    Collection<String> chosen =
        paths.length == 0 ? Fixtures.read(sources).keySet() : List.of(paths);
    return chosen.stream().map(path -> sources.resolve(path).toString()).toList();
  }

  /** Returns the tables of this project's own providers, as a tool would find them. */
  List<DesiredTable> tables() throws IOException {
    List<DesiredTable> tables = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      ServiceLoader.load(TablesProvider.class, loader)
          .forEach(provider -> tables.addAll(list(provider.tables())));
    }
    tables.sort(Comparator.comparing(DesiredTable::name));
    return tables;
  }

  List<String> tableNames() throws IOException {
    return tables().stream().map(table -> table.name().toString()).toList();
  }

  static List<DesiredTable> list(Tables tables) {
    List<DesiredTable> list = new ArrayList<>();
    tables.forEach(list::add);
    list.sort(Comparator.comparing(DesiredTable::name));
    return list;
  }

  private List<String> options() {
    return List.of(
        "-cp", Fixtures.path(classPath), "-d", classes.toString(), "-s", generated.toString());
  }
}
