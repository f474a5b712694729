package dev.deltarecords.processor.internal.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.deltarecords.processor.internal.source.Position;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * Two things that only javac's syntax trees can tell. Gradle and Eclipse withhold the trees, so
 * nothing that is generated from source may depend on them.
 */
final class SourceTrees {
  private final Trees trees;

  private SourceTrees(Trees trees) {
    this.trees = trees;
  }

  static Optional<SourceTrees> of(ProcessingEnvironment environment) {
    try {
      return Optional.of(new SourceTrees(Trees.instance(environment)));
    } catch (IllegalArgumentException | LinkageError notJavac) {
      return Optional.empty();
    }
  }

  boolean hasSource(Element element) {
    return trees.getTree(element) != null;
  }

  /**
   * Prints a message inside a repeated annotation, which javac's own messager cannot find.
   *
   * @return whether the annotation was found
   */
  boolean print(Diagnostic.Kind kind, String message, Element element, List<Position.Step> steps) {
    TreePath path = trees.getPath(element);
    if (path == null) {
      return false;
    }
    Position.Step first = steps.get(0);
    List<? extends AnnotationTree> repeats =
        annotationsOn(path.getLeaf()).stream()
            .filter(each -> ("." + each.getAnnotationType()).endsWith("." + first.name()))
            .toList();
    if (repeats.size() < 2 || first.index() >= repeats.size()) {
      return false;
    }
    AnnotationTree annotation = repeats.get(first.index());
    Tree target = steps.size() > 1 ? argument(annotation, steps.get(1)) : annotation;
    trees.printMessage(kind, message, target, path.getCompilationUnit());
    return true;
  }

  private static List<? extends AnnotationTree> annotationsOn(Tree declaration) {
    if (declaration instanceof ClassTree type) {
      return type.getModifiers().getAnnotations();
    }
    return declaration instanceof VariableTree field
        ? field.getModifiers().getAnnotations()
        : List.of();
  }

  private static Tree argument(AnnotationTree annotation, Position.Step step) {
    for (ExpressionTree argument : annotation.getArguments()) {
      if (argument instanceof AssignmentTree assignment
          && assignment.getVariable().toString().equals(step.name())) {
        return assignment.getExpression() instanceof NewArrayTree array
                && step.index() >= 0
                && step.index() < array.getInitializers().size()
            ? array.getInitializers().get(step.index())
            : assignment.getExpression();
      }
    }
    return annotation;
  }
}
