package stock;

import dev.deltarecords.annotations.*;
import org.jspecify.annotations.*;
import words.*;

@DeltaTable(comment = OfTable.TEXT)
record Item(
    @Column(name = OfColumn.TEXT) @NonNull String id,
    String label,
    @ForeignKey(Shelf.class) long shelf,
    @ForeignKey(sales.Customer.class) long customer) {}
