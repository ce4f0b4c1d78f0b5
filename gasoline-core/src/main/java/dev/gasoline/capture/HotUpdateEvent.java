package dev.gasoline.capture;

/**
 * A dev server changed a module of a page without a reload.
 *
 * @param stamp when the page asked for the new module, which is before any of it ran
 * @param file the module, such as {@code src/App.jsx}
 * @param url where the page last asked for it, or empty if that is not known
 * @param outcome what came of it
 */
public record HotUpdateEvent(Stamp stamp, String file, String url, Outcome outcome)
    implements Event {
  /** What comes of a hot update. */
  public enum Outcome {
    /** The page runs the new code. */
    APPLIED,
    /** The page has new styles, and runs the same code as before. */
    STYLES_APPLIED,
    /** The new module did not load, so the page keeps the old one. */
    FAILED,
    /** Nothing imports the module any more. */
    REMOVED
  }
}
