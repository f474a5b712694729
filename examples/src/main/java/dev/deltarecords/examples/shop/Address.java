package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Column;

/** A struct. Its fields evolve as columns do, in every table that uses it. */
public record Address(
    String street,
    String city,
    @Column(renamedFrom = "zip") String postcode,
    @Column(comment = "ISO 3166-1 alpha-2.") String country) {}
