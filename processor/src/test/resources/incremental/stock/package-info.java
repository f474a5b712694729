@Deprecated
@DeltaSchema(
    catalog = "dev",
    schema = "stock",
    revision = 1,
    tags = @Tag(key = "team", value = words.OfPackage.TEXT))
package stock;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;
