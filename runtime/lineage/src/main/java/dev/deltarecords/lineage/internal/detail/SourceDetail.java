package dev.deltarecords.lineage.internal.detail;

import java.util.List;

/**
 * What an output column takes from one of its sources.
 *
 * @param fields the paths of the struct fields; none for the whole column
 * @param masked those of the roles in which the source's value is always obscured
 */
public record SourceDetail(List<List<String>> fields, List<Role> roles, List<Role> masked) {}
