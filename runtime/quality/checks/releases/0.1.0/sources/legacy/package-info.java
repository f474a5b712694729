@DeltaSchema(
    catalog = "dev",
    schema = "legacy",
    naming = Naming.AS_WRITTEN,
    className = "Legacy",
    require = {Require.COLUMN_COMMENTS, Require.PRIMARY_KEY})
package legacy;

import dev.deltarecords.annotations.*;
