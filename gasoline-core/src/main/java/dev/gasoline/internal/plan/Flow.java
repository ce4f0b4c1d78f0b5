package dev.gasoline.internal.plan;

import java.util.List;

/**
 * Steps for a preview check to make, since the explorer would not find them. A person writes a flow
 * in {@code gasoline.json}; a journey is a flow in a file of its own, which a test has recorded.
 *
 * @param name for messages
 * @param signIn steps to make first, unless the check has signed in by itself
 * @param steps they begin on the first page, unless the first one opens another
 * @param readOnly whether it is known to change nothing on the server
 * @param isJourney whether it comes from a file of its own
 */
public record Flow(
    String name,
    List<Instruction> signIn,
    List<Instruction> steps,
    boolean readOnly,
    boolean isJourney) {

  /** Copies the lists, and refuses a flow without steps. */
  public Flow {
    if (steps.isEmpty()) {
      throw new IllegalArgumentException("a flow needs steps, like [{\"click\": \"Pricing\"}].");
    }
    signIn = List.copyOf(signIn);
    steps = List.copyOf(steps);
  }

  /** A flow of the settings, which may write. */
  public Flow(String name, List<Instruction> steps) {
    this(name, List.of(), steps, false, false);
  }

  /** The same flow under another name. */
  public Flow named(String other) {
    return new Flow(other, signIn, steps, readOnly, isJourney);
  }

  /** Such as {@code flow "Gift card"}. */
  public String label() {
    return (isJourney ? "journey" : "flow") + " \"" + name + "\"";
  }
}
