package dev.gasoline.internal.plan;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step as it is written down, for a login, a flow or a journey. Unlike a {@link Step}, it knows
 * its control only by a {@link StepTarget}.
 */
public sealed interface Instruction {

  /** What it does, without the text that it types. */
  String describe();

  /** What it is done to, if anything. */
  default Optional<StepTarget> target() {
    return Optional.empty();
  }

  /**
   * Loads a page.
   *
   * @param path on the side's own origin
   */
  record Open(String path) implements Instruction {
    @Override
    public String describe() {
      return "open " + path;
    }
  }

  /**
   * Types into a field, or chooses an option.
   *
   * @param field a text field or a select
   * @param value the text or the option's label
   */
  record Fill(StepTarget field, TemplateText value) implements Instruction {
    /** For a field that a word names. */
    public Fill(String field, TemplateText value) {
      this(StepTarget.of(field), value);
    }

    @Override
    public Optional<StepTarget> target() {
      return Optional.of(field);
    }

    @Override
    public String describe() {
      return "fill " + field;
    }
  }

  /**
   * Clicks.
   *
   * @param control a button, a link, a checkbox or anything else that shows
   * @param twice whether it is a double click
   */
  record Click(StepTarget control, boolean twice) implements Instruction {
    /** One click on what a word names. */
    public Click(String control) {
      this(StepTarget.of(control), false);
    }

    @Override
    public Optional<StepTarget> target() {
      return Optional.of(control);
    }

    @Override
    public String describe() {
      return (twice ? "double-click " : "click ") + control;
    }
  }

  /**
   * Presses Enter.
   *
   * @param field the text field to press it in
   */
  record Submit(StepTarget field) implements Instruction {
    /** For a field that a word names. */
    public Submit(String field) {
      this(StepTarget.of(field));
    }

    @Override
    public Optional<StepTarget> target() {
      return Optional.of(field);
    }

    @Override
    public String describe() {
      return "submit " + field;
    }
  }

  /**
   * Presses a key.
   *
   * @param key such as {@code Escape} or {@code Control+s}
   * @param in what to press it in; null for whatever has the focus
   */
  record Press(String key, @Nullable StepTarget in) implements Instruction {
    @Override
    public Optional<StepTarget> target() {
      return Optional.ofNullable(in);
    }

    @Override
    public String describe() {
      return "press " + key + (in == null ? "" : " in " + in);
    }
  }

  /**
   * Drags one thing onto another.
   *
   * @param item what to drag
   * @param to the word for where to drop it
   */
  record Drag(StepTarget item, String to) implements Instruction {
    @Override
    public Optional<StepTarget> target() {
      return Optional.of(item);
    }

    @Override
    public String describe() {
      return "drag " + item + " to \"" + to + "\"";
    }
  }

  /**
   * Chooses a file.
   *
   * @param field a file field, or a button that opens the file chooser
   * @param file its path in the project
   */
  record Upload(StepTarget field, String file) implements Instruction {
    @Override
    public Optional<StepTarget> target() {
      return Optional.of(field);
    }

    @Override
    public String describe() {
      return "upload " + file + " in " + field;
    }
  }

  /**
   * Waits until the page shows some text, and fails if it does not.
   *
   * @param text in any letter case
   */
  record WaitFor(String text) implements Instruction {
    @Override
    public String describe() {
      return "wait for \"" + text + "\"";
    }
  }
}
