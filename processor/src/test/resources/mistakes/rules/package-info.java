@DeltaSchema(
    catalog = "dev",
    schema = "rules",
    className = "class",
    //! error: [InvalidClassName] "className" must be a name that a new class can have, but "class" is not a Java identifier. Choose another.
    revision = -1,
    //! error: [InvalidRevision] A revision must not be negative, but it is -1. Count up from 1.
    properties = @Property(key = Property.LOG_RETENTION_DURATION, value = "1 month"),
    //! error: [InvalidProperty] The property "delta.logRetentionDuration" takes a duration in weeks or shorter units down to microseconds, such as "interval 7 days", but its value is "1 month". Correct the value.
    require = {Require.TABLE_COMMENT, Require.COLUMN_COMMENTS, Require.PRIMARY_KEY},
    requiredTags = "owner")
package rules;

import dev.deltarecords.annotations.*;
