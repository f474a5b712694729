package dev.deltarecords.domain.plan;

/** Thrown by a backend that is asked to compile an action it cannot apply. The plan is refused. */
public final class UnsupportedActionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String subject;

  /**
   * Declines an action.
   *
   * @param reason what the backend cannot do, and the remedy
   */
  public UnsupportedActionException(Action action, String reason) {
    super(reason);
    this.subject = action.subject();
  }

  /** Declines a kind of action that the backend does not know. */
  public UnsupportedActionException(Action action) {
    this(
        action,
        "This backend cannot apply "
            + action.getClass().getSimpleName()
            + ". Upgrade the backend, or take the change out of the declaration.");
  }

  /** Returns the subject of the declined action. */
  public String subject() {
    return subject;
  }
}
