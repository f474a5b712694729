package sales;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;

@NullMarked
@DeltaTable(name = "customers", comment = "One row per customer.", clusterByAuto = true)
public record Customer(
    @PrimaryKey(rely = true) @Identity(always = false, start = 100, step = -5) long id,
    @Tag(key = "pii", value = "email") @Tag(key = "masked") String email,
    @Nullable String name,
    byte @Nullable [] photo,
    @ForeignKey(Order.class) @Nullable Long lastOrderId) {}
