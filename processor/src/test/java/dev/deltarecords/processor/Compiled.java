package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** An in-memory compilation with both processors, and the tables that it yields. */
record Compiled(Compilation compilation) {
  /** Compiles declarations in package {@code p}, whose schema is {@code dev.p}. */
  static Compiled records(String code) {
    return records("", code);
  }

  static Compiled records(String schemaArguments, String code) {
    return of(
        Map.of(
            "p/package-info.java", Fixtures.packageInfo("p", schemaArguments),
            "p/Records.java", Fixtures.inPackage("p", code)));
  }

  static Compiled of(Map<String, String> files, Processor... others) {
    return of(files, Fixtures.LIBRARIES, others);
  }

  static Compiled of(Map<String, String> files, List<Path> classPath, Processor... others) {
    List<Processor> processors =
        new ArrayList<>(List.of(new SchemaProcessor(), new TableProcessor()));
    processors.addAll(List.of(others));
    List<JavaFileObject> sources = new ArrayList<>();
    new TreeMap<>(files)
        .forEach(
            (path, text) ->
                sources.add(
                    JavaFileObjects.forSourceString(
                        path.replace(".java", "").replace('/', '.'), text)));
    return new Compiled(
        Compiler.javac()
            .withProcessors(processors)
            .withClasspath(classPath.stream().map(Path::toFile).toList())
            // Several records in one file keep the tests short, and nothing claims JSpecify's.
            .withOptions("-Xlint:all,-auxiliaryclass,-processing,-classfile", "-Xmaxerrs", "1000")
            .compile(sources));
  }

  /** Returns each error and warning as {@code File.java:7: error: text}. */
  List<String> messages() {
    return compilation.diagnostics().stream().map(Compiled::format).toList();
  }

  static String format(Diagnostic<? extends JavaFileObject> diagnostic) {
    String file =
        diagnostic.getSource() == null
            ? ""
            : diagnostic.getSource().getName().replaceAll(".*[/\\\\]", "");
    return file
        + ":"
        + diagnostic.getLineNumber()
        + (diagnostic.getKind() == Diagnostic.Kind.ERROR ? ": error: " : ": warning: ")
        + diagnostic.getMessage(Locale.ROOT);
  }

  /** Returns the table that a record in package {@code p} declares. */
  DesiredTable table(String record) {
    return (DesiredTable) call("p." + record + "Table", "snapshot");
  }

  RowType<?> rowType(String record) {
    return (RowType<?>) call("p." + record + "Table", "rowType");
  }

  List<DesiredTable> tables(String schemaClass) {
    return Build.list((Tables) call(schemaClass, "tables"));
  }

  /** Returns the string constants of a generated class, by name. */
  Map<String, String> constants(String className) throws ReflectiveOperationException {
    Map<String, String> constants = new TreeMap<>();
    for (var field : load(className).getFields()) {
      field.setAccessible(true);
      if (field.get(null) instanceof String value) {
        constants.put(field.getName(), value);
      }
    }
    return constants;
  }

  String source(String className) throws IOException {
    return compilation.generatedSourceFile(className).orElseThrow().getCharContent(true).toString();
  }

  private Object call(String className, String name) {
    try {
      var method = load(className).getMethod(name);
      method.setAccessible(true);
      return method.invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(className + "." + name, e);
    }
  }

  private Class<?> load(String className) throws ClassNotFoundException {
    assertThat(messages()).isEmpty();
    return new ClassLoader(getClass().getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file =
            compilation
                .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
                .orElseThrow(() -> new ClassNotFoundException(name));
        try (InputStream in = file.openInputStream()) {
          byte[] bytes = in.readAllBytes();
          return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
          throw new ClassNotFoundException(name, e);
        }
      }
    }.loadClass(className);
  }
}
