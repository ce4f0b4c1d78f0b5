package dev.gasoline.internal.browser;

import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.FormField;
import dev.gasoline.browser.Mock;
import dev.gasoline.browser.MouseButton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to do in a browser. A selector is CSS; {@code text=}, {@code role=}, {@code label=},
 * {@code placeholder=} or {@code aria-label=} and a value; or a reference from an outline.
 */
public sealed interface Command {

  /** Loads a URL. */
  record Navigate(String url) implements Command {}

  /** Opens a tab and makes it the active one; an isolated one has cookies of its own. */
  record NewTab(@Nullable String url, boolean isolated) implements Command {}

  /** Makes a tab the active one. */
  record SwitchTab(String tab) implements Command {}

  /** Closes a tab, or the active one. */
  record CloseTab(@Nullable String tab) implements Command {}

  /** Reloads the page. */
  record Refresh() implements Command {}

  /** Goes one step back in the history. */
  record Back() implements Command {}

  /** Goes one step forward in the history. */
  record Forward() implements Command {}

  /**
   * Clicks once or several times.
   *
   * @param at a point from the element's top left corner, or without an element from the viewport's
   */
  record Click(@Nullable String selector, int count, MouseButton button, @Nullable Offset at)
      implements Command {
    /** Clicks an element with the left button, wherever it can be reached. */
    public Click(String selector, int count) {
      this(selector, count, MouseButton.LEFT, null);
    }
  }

  /** CSS pixels to the right and down. */
  record Offset(int x, int y) {}

  /** Moves the mouse over an element. */
  record Hover(String selector) implements Command {}

  /** Drags one element onto another, by pointer events or by HTML's drag and drop. */
  record Drag(String selector, String to) implements Command {}

  /** Enters text in place of what the field holds, or after it; {@code submit} presses Enter. */
  record Type(String selector, String text, boolean clear, boolean submit) implements Command {}

  /** Presses a key such as {@code Enter} or {@code Control+a}, in an element or at the focus. */
  record KeyPress(@Nullable String selector, String key) implements Command {}

  /** Chooses options by value or label. */
  record Select(String selector, List<String> values) implements Command {}

  /** Fills in fields, one after another. */
  record FillForm(List<FormField> fields) implements Command {}

  /** Brings an element into view, if one is named, and turns the wheel by so many pixels. */
  record Scroll(@Nullable String selector, int x, int y) implements Command {}

  /** Gives files to a file input, or to the chooser that a click on the element opens. */
  record Upload(String selector, List<Path> files, List<FileContent> contents) implements Command {
    /** Gives files from the disk alone. */
    public Upload(String selector, List<Path> files) {
      this(selector, files, List.of());
    }
  }

  /** Waits until all that is given shows, or is gone: an element, a text, a part of the URL. */
  record WaitFor(
      @Nullable String selector, @Nullable String text, @Nullable String url, boolean gone)
      implements Command {}

  /** Waits until a download has ended that no command has reported. */
  record WaitForDownload() implements Command {}

  /** Answers the open dialog. */
  record AnswerDialog(boolean accept, @Nullable String text) implements Command {}

  /** Outlines an element for a while, in place of any earlier outline. */
  record Highlight(String selector, Duration duration) implements Command {}

  /** Runs a script as an expression, or else as a function body, in the page's world or ours. */
  record Execute(String script, boolean isolated) implements Command {}

  /** Changes what every tab imitates, or how its requests are answered. */
  sealed interface Reconfigure extends Command {}

  /**
   * Lays an emulation over the present one, or over the one of the launch if {@code clear}, and
   * then changes the sides of the viewport that are given.
   */
  record Emulate(
      Emulation emulation, @Nullable Integer width, @Nullable Integer height, boolean clear)
      implements Reconfigure {
    /** Changes no side by itself. */
    public Emulate(Emulation emulation, boolean clear) {
      this(emulation, null, null, clear);
    }
  }

  /** Adds a mock, in place of any with the same URL and method. */
  record AddMock(Mock mock) implements Reconfigure {}

  /** Removes the mocks with this URL, or all. */
  record ClearMocks(@Nullable String url) implements Reconfigure {}

  /** Reads the page's cookies, storage, form values and scroll position. */
  record SaveState() implements Command {}

  /** Loads the state's URL with its cookies and storage, then puts back the rest. */
  record RestoreState(PageState state) implements Command {}
}
