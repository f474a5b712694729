@DeltaSchema(
    catalog = "dev",
    schema = "rules",
    className = "class",
    revision = -1,
    properties = @Property(key = Property.LOG_RETENTION_DURATION, value = "30 days"),
    require = {Require.TABLE_COMMENT, Require.COLUMN_COMMENTS, Require.PRIMARY_KEY},
    requiredTags = "owner")
package rules;

import dev.deltarecords.annotations.*;
