@DeltaSchema(catalog = "dev", schema = "governance", maskedTags = "pii")
package governance;

import dev.deltarecords.annotations.DeltaSchema;
