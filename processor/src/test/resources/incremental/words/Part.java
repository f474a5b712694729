package words;

import dev.deltarecords.annotations.*;

public record Part(java.util.List<Inner> inners, @Column(checkEnum = true) Size size) {}
