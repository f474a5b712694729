package dev.deltarecords.processor.internal.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.check.Code;
import dev.deltarecords.processor.internal.source.Position;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Reports the tables that are declared inside code. No processor is shown such a record, so this
 * waits until javac has analysed the class around it.
 */
final class LocalTables implements TaskListener {
  private final Trees trees;

  private LocalTables(Trees trees) {
    this.trees = trees;
  }

  /** Needs javac's own environment, which Gradle and Eclipse withhold. */
  static void watch(ProcessingEnvironment environment) {
    JavacTask.instance(environment).addTaskListener(new LocalTables(Trees.instance(environment)));
  }

  @Override
  public void finished(TaskEvent event) {
    TreePath path =
        event.getKind() == TaskEvent.Kind.ANALYZE ? trees.getPath(event.getTypeElement()) : null;
    if (path == null) {
      return;
    }
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof TypeElement type
            && Mirrors.has(type, DeltaTable.class)
            && isInsideCode(type)) {
          String name = type.getSimpleName().toString();
          trees.printMessage(
              Diagnostic.Kind.ERROR,
              Code.LOCAL_TABLE.at(Position.ofType(name), name).render(),
              tree,
              path.getCompilationUnit());
        }
        return super.visitClass(tree, null);
      }
    }.scan(path, null);
  }

  private static boolean isInsideCode(TypeElement type) {
    Element outermost = type;
    while (outermost instanceof TypeElement each && each.getNestingKind() == NestingKind.MEMBER) {
      outermost = each.getEnclosingElement();
    }
    return outermost instanceof TypeElement top && top.getNestingKind() != NestingKind.TOP_LEVEL;
  }
}
