package sales;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;

public record Address(
    @Column(comment = "it's C:\\new\n\uD83D\uDE00") @Nullable String street,
    @Column(renamedFrom = "postcode") @NonNull String zipCode,
    int floor) {}
