package dev.deltarecords.local.internal;

import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one table. This is all that a Delta log needs from storage. Nothing but a hint can
 * be overwritten through it, and only drafts can be deleted. Paths are relative to the table, with
 * {@code /} between their parts; the empty path is the table's own folder.
 */
public interface FileStore {
  /** The folder of a table's log. */
  String LOG = "_delta_log";

  /** A file's size in bytes, and when it was written. */
  record Status(long size, long modifiedMillis) {}

  /** A file in a listing. */
  record Entry(String name, Status status) {}

  /**
   * The storage refused a request, or did not answer. The message gives the cause and the remedy.
   */
  class Failure extends IOException {
    private static final long serialVersionUID = 1L;

    public Failure(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  /** A file may have been created, or may still be. */
  final class InDoubt extends Failure {
    private static final long serialVersionUID = 1L;

    public InDoubt(String message, Throwable cause) {
      super(message, cause);
    }
  }

  /** A file that is being read. */
  abstract class Input extends SeekableInputStream {}

  /** Says where the table is, for messages. */
  String location();

  /**
   * Lists the names in a folder, in any order; none if it is missing. The caller closes the stream.
   */
  Stream<String> list(String folder) throws IOException;

  /** Lists a folder's files from a name on, in the order of their names. */
  List<Entry> listFrom(String folder, String first) throws IOException;

  /**
   * Whether each call is a request to a server. Such a store is asked as little as possible, and no
   * crash of any writer leaves a file in it cut short.
   */
  boolean isRemote();

  /** Describes a file; empty if it is missing. */
  Optional<Status> status(String path) throws IOException;

  /**
   * Opens a file. If it is missing, this or the first read throws {@code FileNotFoundException}.
   */
  Input read(String path) throws IOException;

  /**
   * Creates a file whole, unless its name is taken. Of several writers of one name, exactly one
   * wins.
   *
   * @return false if the name is taken
   * @throws InDoubt if it could not be learnt whether the file was created
   * @throws IOException otherwise only if the file was certainly not created
   */
  boolean createIfAbsent(String path, byte[] content) throws IOException;

  /**
   * Starts a draft: a file that no log refers to, under a name that no one else uses. It is durable
   * once the stream is closed.
   */
  OutputStream draft(String path) throws IOException;

  /** Gives a finished draft a second name, unless that is taken. */
  void publish(String draft, String path) throws IOException;

  /** Tells readers where to start listing the log, if this store needs that. They do without it. */
  void pointToCheckpoint(byte[] lastCheckpoint) throws IOException;

  /** Deletes a draft, if it can. */
  void discard(String draft);
}
