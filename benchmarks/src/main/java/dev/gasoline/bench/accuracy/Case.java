package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A baseline and a preview of one app. It declares one change itself, or lists several faults.
 *
 * @param kind {@code SEVERAL} if it lists faults, and may then be left out
 * @param journey the journey that reaches the change, unless it lists faults
 * @param both edits for both sides
 * @param edits edits for the preview, besides those of the listed faults
 * @param proof a pattern for the difference that the journey must show, as {@link Trace} words it
 * @param sign what a finding must have, to count as being about this fault
 * @param faults independent faults, which are all in the one preview
 */
record Case(
    String name,
    Kind kind,
    @Nullable String journey,
    @Nullable List<Edit> both,
    @Nullable List<Edit> edits,
    @Nullable Mutation mutation,
    @Nullable String proof,
    @Nullable Sign sign,
    @Nullable List<Fault> faults) {

  /**
   * Patterns for a finding.
   *
   * @param category for the whole of its category
   * @param text for a part of what it says
   * @param page for another part, where the text alone would fit a finding on any page
   */
  record Sign(String category, String text, @Nullable String page) {
    boolean fits(String said) {
      return names(said) && (page == null || holds(said, page));
    }

    /** Whether the text fits, on whatever page. */
    boolean names(String said) {
      return holds(said, text);
    }

    private static boolean holds(String said, String pattern) {
      return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(said).find();
    }
  }

  private static final String SEEN_OR_SENT = "^[+-](text|control|url|request|dialog|stuck) ";

  Case {
    if (faults != null) {
      kind = Kind.SEVERAL;
      if (faults.isEmpty() || faults.stream().map(Fault::name).distinct().count() < faults.size()) {
        throw new IllegalArgumentException(
            "The case \"" + name + "\" needs one or more faults, each with a name of its own.");
      }
    } else if (kind == null || journey == null) {
      throw new IllegalArgumentException(
          "The case \"" + name + "\" needs a kind and a journey, or faults.");
    } else if (kind.silent() || kind == Kind.SEVERAL) {
      throw new IllegalArgumentException(
          "The case \"" + name + "\" must list what is wrong under \"faults\".");
    } else if (!kind.harmless() && (sign == null || (proof == null && mutation == null))) {
      throw new IllegalArgumentException(
          "The regression \"" + name + "\" needs a sign and a proof.");
    }
  }

  List<Edit> baselineEdits() {
    return requireNonNullElse(both, List.of());
  }

  List<Edit> previewEdits() {
    List<Edit> all = new ArrayList<>(baselineEdits());
    all.addAll(requireNonNullElse(edits, List.of()));
    if (faults != null) {
      faults.forEach(fault -> all.addAll(fault.edits()));
    }
    return List.copyOf(all);
  }

  /** All that is wrong with the preview: nothing, the case's own change, or the listed faults. */
  List<Fault> regressions() {
    if (faults != null) {
      return faults;
    }
    if (kind.harmless()) {
      return List.of();
    }
    String mechanical =
        kind == Kind.THROW ? "^\\+error .*" + Mutation.MARK + "|" + SEEN_OR_SENT : SEEN_OR_SENT;
    return List.of(
        new Fault(
            name,
            kind,
            requireNonNull(journey),
            false,
            previewEdits(),
            requireNonNullElse(proof, mechanical),
            requireNonNull(sign),
            null));
  }
}
