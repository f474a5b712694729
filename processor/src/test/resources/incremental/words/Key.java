package words;

import dev.deltarecords.annotations.*;

public record Key(@Column(name = OfKey.TEXT, type = OfKey.TYPE) java.math.BigInteger id) {}
