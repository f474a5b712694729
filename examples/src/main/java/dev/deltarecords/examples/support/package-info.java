/** A support desk, whose records say who may see what. Only Unity Catalog enforces that. */
@NullMarked
@DeltaSchema(
    catalog = "dev",
    schema = "support",
    maskedTags = "pii",
    grants =
        @Grant(
            to = "support_app",
            privileges = {Privilege.SELECT, Privilege.MODIFY}))
package dev.deltarecords.examples.support;

import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.Grant;
import dev.deltarecords.annotations.Privilege;
import org.jspecify.annotations.NullMarked;
