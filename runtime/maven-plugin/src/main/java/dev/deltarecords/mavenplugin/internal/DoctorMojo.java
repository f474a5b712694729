package dev.deltarecords.mavenplugin.internal;

import org.apache.maven.plugins.annotations.Mojo;

/** Tries the sign-in and each kind of read, and says what to fix. */
@Mojo(name = "doctor", requiresProject = false, aggregator = true, threadSafe = true)
public final class DoctorMojo extends CatalogMojo {}
