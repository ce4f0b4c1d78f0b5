package dev.gasoline.internal.project;

/** A settings or baseline file cannot be read or written. The message names the file and why. */
public final class ProjectFileException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ProjectFileException(String message) {
    super(message);
  }

  ProjectFileException(String message, Throwable cause) {
    super(message, cause);
  }
}
