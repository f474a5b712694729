package words;

import dev.deltarecords.annotations.*;

@DeltaTable(catalog = "dev", schema = "words")
record Note(int id) {}
