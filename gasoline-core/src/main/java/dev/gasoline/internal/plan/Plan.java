package dev.gasoline.internal.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the explorer did on a baseline, so that a later check can do the same to a preview.
 *
 * @param flows each is run in a fresh browser context
 * @param offered the controls that the baseline had, whether they were used or not; {@code *} if
 *     they are not known
 * @param passed the flows of the settings that ended well; null if there are none
 */
public record Plan(
    List<List<Visit>> flows, List<String> offered, @Nullable List<PassedFlow> passed) {

  /** No steps were recorded. */
  public static final Plan NONE = new Plan(List.of(), List.of());

  private static final List<String> UNKNOWN = List.of("*");

  /** Copies the lists. */
  public Plan {
    flows = flows.stream().map(List::copyOf).toList();
    offered = offered.stream().sorted().toList();
    passed = passed == null || passed.isEmpty() ? null : List.copyOf(passed);
  }

  /** A plan that holds no flow of the settings. */
  public Plan(List<List<Visit>> flows, List<String> offered) {
    this(flows, offered, null);
  }

  /**
   * A flow of the settings that ended well.
   *
   * @param name as the settings give it
   * @param flow the index of the plan's flow that begins with it
   * @param visits how many of that flow's steps are its own
   * @param waits the texts that it waited for
   */
  public record PassedFlow(String name, int flow, int visits, List<AwaitedText> waits) {
    /** Copies the list. */
    public PassedFlow {
      waits = List.copyOf(waits);
    }
  }

  /**
   * A text that a flow waited for.
   *
   * @param after how many steps were made before it showed
   * @param text as the settings give it
   */
  public record AwaitedText(int after, String text) {}

  /** What someone did by hand, who may have left any control alone. */
  public static Plan byHand(List<Visit> flow) {
    return new Plan(List.of(flow), UNKNOWN);
  }

  /** Whether it was made by hand, so that nothing beyond its steps can be compared. */
  public boolean isByHand() {
    return offered.equals(UNKNOWN);
  }

  /**
   * One step of a flow.
   *
   * @param step what was done
   * @param audited whether accessibility was checked after it
   * @param seen what the step was seen to do
   */
  public record Visit(Step step, boolean audited, List<Seen> seen) {
    /** Copies the list. */
    public Visit {
      seen = List.copyOf(seen);
    }

    /** A step whose behaviour was not watched. */
    public Visit(Step step, boolean audited) {
      this(step, audited, List.of());
    }
  }

  /** What a baseline can be held to without its page at hand. */
  public enum Seen {
    /** The step changed what the page shows, led elsewhere or sent a write. */
    EFFECT,
    /** Its control belongs to the app's design, and not to its data. */
    FIXTURE,
    /** The page had content after it. */
    CONTENT,
    /** None of that content read "undefined" or the like. */
    SOUND_TEXT
  }
}
