package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.processor.internal.check.Finding;
import dev.deltarecords.processor.internal.source.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * Collects findings and prints them when processing ends. An error printed sooner would stop the
 * rounds, hide later errors, and make each use of {@code Schema} an error too.
 */
final class Reporter {
  private final List<Finding> findings = new ArrayList<>();

  void add(Finding finding) {
    findings.add(finding);
  }

  /** Prints each finding once, however many tables share the record or package it is in. */
  void print(Round round) {
    Progress progress = Progress.of(round);
    Set<List<Object>> printed = new HashSet<>();
    for (Finding finding : findings) {
      Optional<Position> visible =
          finding.trail().stream().filter(each -> progress.isInput(each.owner())).findFirst();
      Position at = visible.orElse(finding.at());
      String message = finding.render();
      // Eclipse's compiler shows no position for anything in a record.
      if (visible.isEmpty() || !at.equals(finding.at()) || !round.isJavac()) {
        Position origin = finding.at();
        message +=
            " (In "
                + origin.owner()
                + (origin.member().isEmpty() ? "" : "." + origin.member())
                + ".)";
      }
      if (printed.add(List.of(at, message))) {
        Diagnostic.Kind kind = finding.isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
        Optional<Element> owner = visible.flatMap(round::owner);
        if (owner.isPresent()) {
          print(round.environment(), kind, message, declaration(owner.get(), at), at.steps());
        } else {
          round.environment().getMessager().printMessage(kind, message);
        }
      }
    }
    findings.clear();
  }

  private static void print(
      ProcessingEnvironment environment,
      Diagnostic.Kind kind,
      String message,
      Element element,
      List<Position.Step> steps) {
    Messager messager = environment.getMessager();
    Optional<AnnotationMirror> outermost = annotation(element, steps);
    if (outermost.isEmpty()) {
      messager.printMessage(kind, message, element);
      return;
    }
    if (SourceTrees.of(environment)
        .filter(trees -> trees.print(kind, message, element, steps))
        .isPresent()) {
      return;
    }
    AnnotationMirror mirror = outermost.get();
    AnnotationValue value = null;
    for (Position.Step step : steps.subList(1, steps.size())) {
      if (value != null && value.getValue() instanceof AnnotationMirror nested) {
        mirror = nested;
      }
      value =
          Mirrors.argument(mirror, step.name()).map(all -> item(all, step.index())).orElse(null);
    }
    if (value == null) {
      messager.printMessage(kind, message, element, mirror);
    } else {
      messager.printMessage(kind, message, element, mirror, value);
    }
  }

  private static AnnotationValue item(AnnotationValue value, int index) {
    List<AnnotationValue> items = Mirrors.items(value);
    return index >= 0 && index < items.size() ? items.get(index) : value;
  }

  private static Optional<AnnotationMirror> annotation(Element element, List<Position.Step> steps) {
    return steps.isEmpty()
        ? Optional.empty()
        : Mirrors.ours(element).stream()
            .filter(mirror -> Mirrors.simpleName(mirror).equals(steps.get(0).name()))
            .skip(steps.get(0).index())
            .findFirst();
  }

  /**
   * Gives a component's backing field, since javac 17 has no position for the component, unless
   * only a method of that name has the annotation.
   */
  private static Element declaration(Element owner, Position at) {
    List<Element> named = new ArrayList<>();
    Optional.ofNullable(Records.fields(owner).get(at.member())).ifPresent(named::add);
    owner.getEnclosedElements().stream()
        .filter(member -> member.getSimpleName().contentEquals(at.member()))
        .forEach(named::add);
    return named.stream()
        .filter(member -> annotation(member, at.steps()).isPresent())
        .findFirst()
        .orElse(named.isEmpty() ? owner : named.get(0));
  }
}
