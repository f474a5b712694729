package dev.deltarecords.processor.internal.emit;

/** A chain of calls on one expression, which leaves out those that would change nothing. */
final class Calls {
  /** Leaves room for the indentation, and for the call that takes the expression. */
  private static final int LINE_WIDTH = 80;

  private final StringBuilder code;

  Calls(String receiver) {
    this.code = new StringBuilder(receiver);
  }

  Calls when(boolean needed, String method) {
    return needed ? call(method) : this;
  }

  Calls text(String method, String argument) {
    return argument.isEmpty() ? this : call(method, JavaText.literal(argument));
  }

  Calls call(String method, String... arguments) {
    String call = JavaText.call(method, arguments);
    int width = code.length() - code.lastIndexOf("\n") + call.length();
    code.append(width > LINE_WIDTH ? "\n." : ".").append(call);
    return this;
  }

  String build() {
    return code.toString();
  }
}
