@DeltaSchema(catalog = "dev", schema = "sales")
package com.acme.sales;

import dev.deltarecords.annotations.DeltaSchema;
