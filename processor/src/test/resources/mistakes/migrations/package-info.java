@DeltaSchema(catalog = "dev", schema = "migrations")
package migrations;

import dev.deltarecords.annotations.DeltaSchema;
