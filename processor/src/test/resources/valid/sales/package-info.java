@DeltaSchema(
    catalog = "dev",
    schema = "sales",
    revision = 3,
    ignoredTags = "auto_*",
    tags = {@Tag(key = "team", value = "sales"), @Tag(key = "tier", value = "silver")},
    properties = {
      @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
      @Property(key = Property.APPEND_ONLY, value = "true")
    })
package sales;

import dev.deltarecords.annotations.*;
