package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.CodeBlock;

/** A chain of calls on one expression, which leaves out those that would change nothing. */
final class Calls {
  private final CodeBlock.Builder code;

  Calls(CodeBlock receiver) {
    this.code = receiver.toBuilder();
  }

  Calls when(boolean needed, String method) {
    if (needed) {
      code.add("." + method + "()");
    }
    return this;
  }

  Calls text(String method, String argument) {
    return argument.isEmpty() ? this : call(method + "($S)", argument);
  }

  Calls call(String format, Object... arguments) {
    code.add(JavaText.code("$Z." + format, arguments));
    return this;
  }

  CodeBlock build() {
    return code.build();
  }
}
