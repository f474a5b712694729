/** A small shop. The package is null-marked, so a column is {@code NOT NULL} unless it says not. */
@NullMarked
@DeltaSchema(
    catalog = "dev",
    schema = "shop",
    revision = 1,
    properties = {
      @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
      @Property(key = Property.ENABLE_TYPE_WIDENING, value = "true")
    },
    tags = @Tag(key = "owner", value = "shop_team"),
    ignoredTags = "finops_*",
    require = {Require.TABLE_COMMENT, Require.PRIMARY_KEY},
    requiredTags = "owner")
package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.Property;
import dev.deltarecords.annotations.Require;
import dev.deltarecords.annotations.Tag;
import org.jspecify.annotations.NullMarked;
