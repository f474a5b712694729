package homeless;

import dev.deltarecords.annotations.*;

@DeltaTable(schema = "sales")
//! error: [MissingSchema] A table needs a catalog, but Homeless has none. Give "catalog" here, or in @DeltaSchema in package-info.java.
record Homeless(int id) {}
