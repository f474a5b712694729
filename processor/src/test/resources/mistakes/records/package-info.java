@DeltaSchema(catalog = "dev", schema = "records")
package records;

import dev.deltarecords.annotations.DeltaSchema;
