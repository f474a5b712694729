package words;

import dev.deltarecords.annotations.*;

public record Inner(@Column(comment = OfStruct.TEXT) int x) {}
