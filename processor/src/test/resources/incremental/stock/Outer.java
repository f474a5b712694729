package stock;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;

class Outer {
  @DeltaTable
  record Holder(@NonNull String id, @Embedded words.Part part) {}
}
