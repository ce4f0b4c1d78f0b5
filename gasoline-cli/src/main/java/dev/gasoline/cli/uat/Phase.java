package dev.gasoline.cli.uat;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A part of the checklist. Each can run alone. */
public enum Phase {
  /** Capture. */
  PHASE1,
  /** Analyses, files and notes. */
  PHASE2,
  /** Security. */
  PHASE3,
  /** Noise and alerts. */
  PHASE4,
  /** The pilot. */
  PHASE4B,
  /** Staying power. */
  PHASE5,
  /** Binary formats, reproduction options and bodies. */
  PHASE5B,
  /** Versions. */
  PHASE6;

  /**
   * Reads {@code 4b} or {@code phase4b}, in any letter case.
   *
   * @throws IllegalArgumentException if there is no such phase
   */
  public static Phase named(String name) {
    String number = name.strip().toUpperCase(Locale.ROOT).replaceFirst("^PHASE ?", "");
    return Stream.of(values())
        .filter(phase -> phase.number().equals(number))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no phase \"%s\". Give one of %s."
                        .formatted(
                            Text.clip(name, 40),
                            Stream.of(values())
                                .map(Phase::number)
                                .collect(Collectors.joining(", ")))));
  }

  String number() {
    return name().substring("PHASE".length());
  }

  List<ChecklistItem> items(SelfTestSession stage) {
    return switch (this) {
      case PHASE1 -> new CaptureItems(stage).all();
      case PHASE2 -> new AnalysisItems(stage).all();
      case PHASE3 -> new SecurityItems(stage).all();
      case PHASE4 -> new AlertItems(stage).all();
      case PHASE4B -> new PilotItems(stage).all();
      case PHASE5 -> new EnduranceItems(stage).all();
      case PHASE5B -> new PayloadItems(stage).all();
      case PHASE6 -> new VersionItems(stage).all();
    };
  }
}
