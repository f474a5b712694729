package sales;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;

@NullMarked
public record Audit(long version, @Column(renamedFrom = "author") @Tag(key = "pii") String changedBy) {}
