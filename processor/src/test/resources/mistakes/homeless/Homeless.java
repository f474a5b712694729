package homeless;

import dev.deltarecords.annotations.*;

@DeltaTable(schema = "sales")
record Homeless(int id) {}
