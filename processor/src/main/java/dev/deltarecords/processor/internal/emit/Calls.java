package dev.deltarecords.processor.internal.emit;

/** A chain of calls on one expression, which leaves out those that would change nothing. */
final class Calls {
  private final StringBuilder code;

  Calls(String receiver) {
    this.code = new StringBuilder(receiver);
  }

  Calls when(boolean needed, String method) {
    if (needed) {
      code.append('.').append(JavaText.call(method));
    }
    return this;
  }

  Calls text(String method, String argument) {
    return argument.isEmpty() ? this : call(method, JavaText.literal(argument));
  }

  Calls call(String method, String... arguments) {
    code.append("\n.").append(JavaText.call(method, arguments));
    return this;
  }

  String build() {
    return code.toString();
  }
}
