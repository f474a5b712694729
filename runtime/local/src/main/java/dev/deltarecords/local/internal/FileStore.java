package dev.deltarecords.local.internal;

import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one table. This is all that a Delta log needs from storage. Nothing can be
 * overwritten through it, and only drafts can be deleted. Paths are relative to the table, with
 * {@code /} between their parts; the empty path is the table's own folder.
 */
public interface FileStore {
  /** The folder of a table's log. */
  String LOG = "_delta_log";

  /** A file's size in bytes, and when it was written. */
  record Status(long size, long modifiedMillis) {}

  /** Says where the table is, for messages. */
  String location();

  /**
   * Lists the names in a folder, in any order; none if it is missing. The caller closes the stream.
   */
  Stream<String> list(String folder) throws IOException;

  /** Describes a file; empty if it is missing. */
  Optional<Status> status(String path) throws IOException;

  /** Opens a file. */
  SeekableInputStream read(String path) throws IOException;

  /**
   * Creates a file whole, unless its name is taken. Of several writers of one name, exactly one
   * wins.
   *
   * @return false if the name is taken
   * @throws IOException only if the file was certainly not created
   */
  boolean createIfAbsent(String path, byte[] content) throws IOException;

  /**
   * Starts a draft: a file that no log refers to, under a name that no one else uses. It is durable
   * once the stream is closed.
   */
  OutputStream draft(String path) throws IOException;

  /** Gives a finished draft a second name, unless that is taken. */
  void publish(String draft, String path) throws IOException;

  /** Deletes a draft, if it can. */
  void discard(String draft);
}
