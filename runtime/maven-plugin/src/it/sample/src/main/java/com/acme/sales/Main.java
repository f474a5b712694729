package com.acme.sales;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.LocalDelta;
import java.nio.file.Path;

public class Main {
  public static void main(String[] args) {
    try (Engine engine = LocalDelta.engine(Path.of("warehouse"))) {
      System.out.println(Schema.sync(engine).render());
    }
  }
}
