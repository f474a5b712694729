/** The next revision of {@code shop}'s customers. Its catalog is mapped to {@code dev}. */
@DeltaSchema(catalog = "next", schema = "shop", revision = 4)
package next;

import dev.deltarecords.annotations.*;
