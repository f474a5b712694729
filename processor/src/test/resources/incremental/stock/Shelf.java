package stock;

import dev.deltarecords.annotations.*;

@DeltaTable(name = words.OfTarget.TEXT)
record Shelf(@PrimaryKey @Embedded words.Key key) {}
