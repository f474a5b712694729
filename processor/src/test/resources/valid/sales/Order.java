package sales;

import dev.deltarecords.annotations.*;
import java.math.*;
import java.time.*;
import java.util.*;
import org.jspecify.annotations.*;

@DeltaTable(
    name = "orders",
    location = "s3://bucket/orders",
    clusteredBy = {"placedOn", "shipTo.zipCode"},
    tags = @Tag(key = "tier", value = "gold"),
    absentProperties = Property.APPEND_ONLY,
    dropped = {"fax", "ship_to.county"})
@Check(name = "positive", expression = "total >= 0")
@Check(name = "known", expression = "status IN ('new', 'paid')")
@PrimaryKey(columns = "id", name = "order_key")
public record Order(
    Long id,
    @ForeignKey(value = Customer.class, rely = true) long customerId,
    @Column(precision = 12, scale = 2, renamedFrom = "amount") @NonNull BigDecimal total,
    @Column(defaultValue = "'new'") String status,
    Instant placedAt,
    @Column(generatedAs = "CAST(placed_at AS DATE)") LocalDate placedOn,
    Address shipTo,
    Map<String, List<Address>> stops,
    @Embedded(prefix = "audit_") Audit audit) {}
