package dev.deltarecords.local.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import io.delta.kernel.Snapshot;
import io.delta.kernel.TableManager;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.engine.DefaultEngine;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.exceptions.KernelEngineException;
import io.delta.kernel.exceptions.TableNotFoundException;
import io.delta.kernel.exceptions.UnsupportedProtocolVersionException;
import io.delta.kernel.exceptions.UnsupportedTableFeatureException;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TableConfig;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.actions.SetTransaction;
import io.delta.kernel.internal.replay.CreateCheckpointIterator;
import io.delta.kernel.internal.types.DataTypeJsonSerDe;
import io.delta.kernel.utils.FileStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One table's Delta log, for one read or one read and commit. */
public final class DeltaLog {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int COMMITS_TO_CHECK = 10;

  private final FileStore store;
  private final String table;
  private final TableFiles files;
  private final KernelSchemas schemas = new KernelSchemas();
  private final Engine kernel;

  /** The table as of one commit. */
  public static final class Version {
    private final SnapshotImpl snapshot;
    private final DeltaMetadata metadata;

    private Version(SnapshotImpl snapshot, KernelSchemas schemas) {
      this.snapshot = snapshot;
      Metadata log = snapshot.getMetadata();
      Protocol protocol = snapshot.getProtocol();
      Set<String> features = new HashSet<>(protocol.getReaderAndWriterFeatures());
      protocol
          .getImplicitlySupportedFeatures()
          .forEach(feature -> features.add(feature.featureName()));
      List<List<String>> clustering =
          DeltaMetadata.mayBeClustered(features)
              ? snapshot.getPhysicalClusteringColumns().orElse(List.of()).stream()
                  .map(column -> List.of(column.getNames()))
                  .toList()
              : List.of();
      this.metadata =
          new DeltaMetadata(
              schemas.original(log.getSchemaString()),
              log.getDescription().orElse(""),
              snapshot.getPartitionColumnNames(),
              log.getConfiguration(),
              clustering,
              features,
              "");
    }

    /** Returns the number of the commit. */
    public long number() {
      return snapshot.getVersion();
    }

    String tableId() {
      return snapshot.getMetadata().getId();
    }

    FileLayout layout() {
      return layoutOf(metadata);
    }

    /**
     * Whether the commit after this one ends an interval. Kernel cannot carry statistics that are
     * stored only as structs.
     */
    boolean isDueForCheckpoint() {
      return snapshot.getLogSegment().getDeltas().size() + 1
              >= TableConfig.CHECKPOINT_INTERVAL.fromMetadata(snapshot.getMetadata())
          && !"false"
              .equalsIgnoreCase(metadata.configuration().get("delta.checkpoint.writeStatsAsJson"));
    }

    /** Returns the table's metadata. */
    public DeltaMetadata metadata() {
      return metadata;
    }
  }

  /** Opens the log of a table, which need not exist. */
  public DeltaLog(FileStore store) {
    this.store = store;
    this.table = store.location();
    this.files = new TableFiles(store);
    this.kernel = new LenientEngine(DefaultEngine.create(files), schemas);
  }

  /**
   * Reads the latest version; empty if the folder is free for a new table.
   *
   * @throws ReadException if the log is unreadable, or the folder holds something else
   */
  public Optional<Version> latest() {
    try {
      Optional<SnapshotImpl> snapshot = load();
      if (snapshot.isPresent() && !store.isRemote()) {
        checkRecentCommits(snapshot.get());
      }
      return snapshot.map(found -> new Version(found, schemas));
    } catch (ReadException e) {
      throw e;
    } catch (UnsupportedTableFeatureException | UnsupportedProtocolVersionException e) {
      throw new ReadException(
          table
              + " needs a newer reader than the local and S3 backends have. Use Spark or Databricks for it.\n"
              + describe(e),
          e);
    } catch (IOException | RuntimeException e) {
      if (storageFailure(e).isPresent()) {
        throw new ReadException(describe(e), e);
      }
      if (describe(e).contains("catalogManaged")) {
        throw new ReadException(
            table
                + " is managed by a catalog, which may hold commits that its folder lacks. Reach it through that catalog, on Spark or Databricks.",
            e);
      }
      throw new ReadException(
          "The Delta table in "
              + table
              + " is unreadable: "
              + describe(e)
              + "\nRepair or restore its log, or check the path and its permissions.",
          e);
    }
  }

  private Optional<SnapshotImpl> load() throws IOException {
    if (store.isRemote()) {
      try {
        return Optional.of(snapshot());
      } catch (TableNotFoundException e) {
        // Only now is it worth asking what else the folder holds.
      }
    }
    // In this order, a table that another process is creating never looks like stray files.
    boolean occupied = has("", name -> !name.equals(FileStore.LOG) && !name.startsWith("."));
    if (has(
        FileStore.LOG,
        name -> Character.isDigit(name.charAt(0)) || name.equals("_last_checkpoint"))) {
      return Optional.of(snapshot());
    } else if (occupied) {
      throw new ReadException(
          table + " holds files but no Delta log. Move them away, or choose another table name.",
          new DirectoryNotEmptyException(table));
    }
    return Optional.empty();
  }

  private SnapshotImpl snapshot() {
    return (SnapshotImpl) TableManager.loadSnapshot(TableFiles.ROOT).build(kernel);
  }

  /**
   * Commits new metadata, and any actions on files, as the version after {@code base}.
   *
   * @throws StatementException if the commit did not land
   */
  public void commit(Optional<Version> base, DeltaMetadata metadata, List<Row> actions) {
    boolean recluster =
        !metadata
            .clustering()
            .equals(base.map(version -> version.metadata.clustering()).orElse(List.of()));
    commit(
        () -> {
          if (base.isPresent() && store.isRemote()) {
            checkRecentCommits(base.get().snapshot);
          }
          new KernelMetadata(base.map(version -> version.snapshot), metadata)
              .toCommit(recluster)
              .run(kernel, actions);
        });
  }

  /**
   * Commits files as the version after {@code base}, with a new schema if identity marks have
   * moved.
   */
  void commitRows(
      Version base,
      Optional<Map<String, Long>> movedMarks,
      List<Row> actions,
      Optional<SetTransaction> transaction) {
    DeltaMetadata old = base.metadata;
    Optional<Metadata> metadata =
        movedMarks.map(
            marks ->
                new KernelMetadata(Optional.of(base.snapshot), MetadataEdit.withMarks(old, marks))
                    .metadata());
    boolean trueSchema = old.schemaJson().equals(base.snapshot.getMetadata().getSchemaString());
    commit(
        () ->
            KernelCommit.ofRows(base.snapshot, metadata, transaction, trueSchema)
                .run(kernel, actions));
  }

  private interface Commit {
    void run() throws IOException;
  }

  private void commit(Commit commit) {
    try {
      commit.run();
    } catch (IOException | RuntimeException e) {
      // What the file system did decides: Kernel can also fail after the commit has landed.
      switch (files.commitState()) {
        case PUBLISHED ->
            LoggerFactory.getLogger(DeltaLog.class).debug("No checksum for {}", table, e);
        case TAKEN ->
            throw new StatementException(
                Outcome.LOST_RACE, "Another writer committed to " + table + " first.", e);
        case IN_DOUBT -> throw new StatementException(Outcome.UNKNOWN, describe(e), e);
        case NOT_PUBLISHED ->
            throw new StatementException(
                Outcome.REJECTED, "Nothing was committed to " + table + ": " + describe(e), e);
      }
    }
  }

  /** Returns the last version that a writer committed; -1 if there is none. */
  long transactionVersion(Version version, String writer) {
    try {
      return version.snapshot.getLatestTransactionVersion(kernel, writer).orElse(-1L);
    } catch (RuntimeException e) {
      throw unreadable(e);
    }
  }

  /** Writes data files, names each to a listener first, and returns the actions that add them. */
  List<Row> write(
      DeltaMetadata metadata,
      RowStore.Batch batch,
      List<ColumnPath> indexed,
      Consumer<String> drafts) {
    files.reportDraftsTo(drafts);
    try {
      return new RowWriter(
              kernel,
              layoutOf(metadata),
              batch.columns(),
              indexed,
              metadata.features().contains("materializePartitionColumns"))
          .write(batch.rows());
    } catch (IOException | UncheckedIOException | KernelEngineException e) {
      throw new StatementException(
          Outcome.REJECTED, "Its files could not be written to " + table + ": " + describe(e), e);
    }
  }

  /**
   * Reads a version's rows, lazily.
   *
   * @param wanted picks the files to read
   * @param mayMatch is given each file's least and greatest values
   */
  public Stream<@Nullable Object[]> read(
      Version version,
      Predicate<AddFile> wanted,
      List<dev.deltarecords.domain.table.Column> columns,
      BiPredicate<Function<ColumnPath, @Nullable Object>, Function<ColumnPath, @Nullable Object>>
          mayMatch) {
    return read(
        version,
        columns,
        Scalars.BadText.REPLACE,
        (file, bounds) -> wanted.test(file) && mayMatch.test(bounds::least, bounds::greatest));
  }

  /** Reads the rows of some files, lazily, and fails at a value that a rewrite would alter. */
  Stream<@Nullable Object[]> readToRewrite(
      Version version,
      Predicate<AddFile> wanted,
      List<dev.deltarecords.domain.table.Column> columns) {
    return read(version, columns, Scalars.BadText.REFUSE, (file, bounds) -> wanted.test(file));
  }

  private Stream<@Nullable Object[]> read(
      Version version,
      List<dev.deltarecords.domain.table.Column> columns,
      Scalars.BadText badText,
      BiPredicate<AddFile, FileBounds> wanted) {
    try {
      RowReader reader =
          new RowReader(
              kernel,
              files,
              version.snapshot,
              version.layout(),
              columns,
              badText,
              wanted,
              this::unreadable);
      return StreamSupport.stream(reader, false).onClose(reader::close);
    } catch (IOException | RuntimeException e) {
      throw unreadable(e);
    }
  }

  private static FileLayout layoutOf(DeltaMetadata metadata) {
    return new FileLayout(
        DataTypeJsonSerDe.deserializeStructType(
            new KernelSchemas().forKernel(metadata.schemaJson())),
        metadata
            .configuration()
            .getOrDefault(TableProperties.COLUMN_MAPPING_MODE, "none")
            .toLowerCase(Locale.ROOT),
        metadata.partitionColumns());
  }

  private ReadException unreadable(Exception error) {
    if (storageFailure(error).isPresent()) {
      return new ReadException(describe(error), error);
    }
    return new ReadException(
        "The rows in "
            + table
            + " are unreadable: "
            + describe(error)
            + "\nRestore its files, or read it with Spark.",
        error);
  }

  /**
   * Writes a checkpoint of the latest version. It gets its name only when it is whole, since a
   * writer that fails still ends its file.
   */
  void checkpoint() throws IOException {
    Version latest = latest().orElseThrow();
    SnapshotImpl snapshot = latest.snapshot;
    String name = String.format(Locale.ROOT, "%020d.checkpoint.parquet", snapshot.getVersion());
    String draft = FileStore.LOG + "/." + name + "." + UUID.randomUUID() + ".tmp";
    // The plain engine, so that the true schema is stored.
    Engine plain = DefaultEngine.create(files);
    try (CreateCheckpointIterator actions = snapshot.getCreateCheckpointIterator(plain)) {
      plain.getParquetHandler().writeParquetFileAtomically(TableFiles.ROOT + "/" + draft, actions);
      store.publish(draft, FileStore.LOG + "/" + name);
      store.pointToCheckpoint(
          ("{\"version\":"
                  + snapshot.getVersion()
                  + ",\"size\":"
                  + actions.getNumberOfAddActions()
                  + "}\n")
              .getBytes(UTF_8));
    } finally {
      store.discard(draft);
    }
    // Each checksum is made from the one before, so a writer that died or was overtaken ends them
    // all.
    Optional<Snapshot.ChecksumWriteMode> missing = snapshot.getStatistics().getChecksumWriteMode();
    if (missing.isPresent()
        && latest.metadata.schemaJson().equals(snapshot.getMetadata().getSchemaString())) {
      try {
        snapshot.writeChecksum(plain, missing.get());
      } catch (IOException | RuntimeException e) {
        LoggerFactory.getLogger(DeltaLog.class).debug("No checksum for {}", table, e);
      }
    }
  }

  /** Kernel answers from a checksum file where it can, and would build on a corrupt commit. */
  private void checkRecentCommits(SnapshotImpl snapshot) throws IOException {
    List<FileStatus> commits = snapshot.getLogSegment().getDeltas();
    for (FileStatus commit :
        commits.subList(Math.max(0, commits.size() - COMMITS_TO_CHECK), commits.size())) {
      String path = TableFiles.relative(commit.getPath());
      String file = path.substring(path.lastIndexOf('/') + 1);
      try (JsonParser actions = JSON.createParser(store.read(path))) {
        JsonToken token = actions.nextToken();
        do {
          if (token != JsonToken.START_OBJECT) {
            throw new IOException(file + " is not a list of actions.");
          }
          token = actions.skipChildren().nextToken();
        } while (token != null);
      } catch (JsonProcessingException e) {
        throw new IOException(file + " is cut short or is not JSON.");
      }
    }
  }

  private boolean has(String folder, Predicate<String> wanted) throws IOException {
    try (Stream<String> names = store.list(folder)) {
      return names.anyMatch(wanted);
    }
  }

  private static Optional<Throwable> storageFailure(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(FileStore.Failure.class::isInstance)
        .findFirst();
  }

  private String describe(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null && !(root instanceof FileStore.Failure)) {
      root = root.getCause();
    }
    // The file system's own exceptions often give only the path.
    String message =
        root instanceof java.nio.file.FileSystemException || root.getMessage() == null
            ? root.toString()
            : root.getMessage();
    return message.replace(TableFiles.ROOT, table);
  }
}
