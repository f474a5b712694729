@DeltaSchema(catalog = "dev", schema = "every", ignoredTags = "other_*", revision = 3)
package every;

import dev.deltarecords.annotations.DeltaSchema;
