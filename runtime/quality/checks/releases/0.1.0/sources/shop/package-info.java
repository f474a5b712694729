/** Every annotation element and Java type of this release is used here or in {@code legacy}. */
@DeltaSchema(
    catalog = "dev",
    schema = "shop",
    properties = {
      @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
      @Property(key = Property.ENABLE_CHANGE_DATA_FEED, value = "true")
    },
    tags = @Tag(key = "owner", value = "sales"),
    ignoredTags = "cost.*",
    require = Require.TABLE_COMMENT,
    requiredTags = "owner",
    revision = 3)
package shop;

import dev.deltarecords.annotations.*;
