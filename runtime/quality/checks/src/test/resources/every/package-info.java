@DeltaSchema(
    catalog = "dev",
    schema = "every",
    ignoredTags = "other_*",
    revision = 3,
    create = true,
    comment = "Every field.")
package every;

import dev.deltarecords.annotations.DeltaSchema;
