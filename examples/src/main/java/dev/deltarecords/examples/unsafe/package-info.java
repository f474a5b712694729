/**
 * A later version of the shop's categories, which a sync refuses. One build cannot declare a table
 * twice, so it names a schema of its own, which the demo maps to the shop's.
 */
@NullMarked
@DeltaSchema(
    catalog = "dev",
    schema = "shop_unsafe",
    revision = 3,
    properties = {
      @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
      @Property(key = Property.ENABLE_TYPE_WIDENING, value = "true")
    },
    tags = @Tag(key = "owner", value = "shop_team"))
package dev.deltarecords.examples.unsafe;

import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.Property;
import dev.deltarecords.annotations.Tag;
import org.jspecify.annotations.NullMarked;
