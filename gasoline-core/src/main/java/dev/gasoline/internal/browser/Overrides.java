package dev.gasoline.internal.browser;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Mock;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The emulation and the mocks that are in force in every tab of a browser.
 *
 * @param mocks newest first
 */
public record Overrides(Emulation emulation, List<Rule> mocks) {
  /** The browser as it is by itself. */
  public static final Overrides NONE = new Overrides(Emulation.NONE, List.of());

  private static final int MAX_MOCKS = 50;

  /**
   * A mock in force.
   *
   * @param terms those of its command, which say on whose pages it may answer
   */
  public record Rule(Mock mock, CommandLimits terms) {}

  /** Copies the list. */
  public Overrides {
    mocks = List.copyOf(mocks);
  }

  /**
   * What is in force after a command.
   *
   * @param launched the emulation that the browser was launched with
   * @throws IllegalArgumentException past the limit of mocks, or if the mock to remove is unknown
   */
  public Overrides after(Command.Reconfigure command, CommandLimits terms, Emulation launched) {
    if (command instanceof Command.Emulate emulate) {
      Emulation next = (emulate.clear() ? launched : emulation).then(emulate.emulation());
      return new Overrides(resized(next, emulate), mocks);
    } else if (command instanceof Command.AddMock add) {
      return new Overrides(emulation, with(new Rule(add.mock(), terms)));
    }
    String url = ((Command.ClearMocks) command).url();
    List<Rule> rest =
        mocks.stream().filter(rule -> url != null && !rule.mock().url().equals(url)).toList();
    if (url != null && rest.size() == mocks.size()) {
      throw new IllegalArgumentException(
          "No mock has the url \"" + Text.clip(url, 200) + "\". Leave out url to remove them all.");
    }
    return new Overrides(emulation, rest);
  }

  private static Emulation resized(Emulation emulation, Command.Emulate to) {
    if (to.width() == null && to.height() == null) {
      return emulation;
    }
    Viewport size = emulation.size();
    return emulation.withViewport(
        requireNonNullElse(to.width(), size.width()),
        requireNonNullElse(to.height(), size.height()));
  }

  private List<Rule> with(Rule added) {
    Stream<Rule> others =
        mocks.stream()
            .filter(
                rule ->
                    !rule.mock().url().equals(added.mock().url())
                        || !Objects.equals(rule.mock().method(), added.mock().method()));
    List<Rule> all = Stream.concat(Stream.of(added), others).toList();
    if (all.size() > MAX_MOCKS) {
      throw new IllegalArgumentException(
          MAX_MOCKS + " mocks are in force, which is the limit. Remove some with clear.");
    }
    return all;
  }
}
