package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words the score as Markdown. */
final class Summary {
  private final List<Run> runs;
  private final Score score;
  private final StringBuilder text = new StringBuilder();

  private Summary(List<Run> runs) {
    this.runs = runs;
    score = new Score(runs);
  }

  /** Without {@code reveal}, held-out apps show in totals only. */
  static String of(List<Run> runs, boolean reveal) {
    Summary summary = new Summary(runs);
    List<Run> open =
        runs.stream().filter(run -> reveal || !run.entry().subject().heldOut()).toList();
    summary.apps();
    summary.silentFaults(reveal);
    summary.mainFlows(open);
    summary.kinds(open);
    open.forEach(summary::detail);
    return summary.text.toString();
  }

  private void apps() {
    if (score.totals(runs, kind -> true).isEmpty()) {
      return;
    }
    head("App");
    for (boolean heldOut : List.of(false, true)) {
      byApp(group(heldOut)).forEach((app, some) -> row(app, some, kind -> true));
      row(heldOut ? "**Held out**" : "**Tuned**", group(heldOut), kind -> true);
    }
    row("**All**", runs, kind -> true);
  }

  /** Only of the {@code open} runs does it name the flows that were not reached. */
  private void mainFlows(List<Run> open) {
    List<Run> counted = runs.stream().filter(run -> !run.entry().mainFlows().isEmpty()).toList();
    if (!counted.isEmpty()) {
      text.append("\n| Main flows           | Reached        | Not reached |\n")
          .append("|----------------------|----------------|-------------|\n");
    }
    for (Run run : counted) {
      Set<String> all = run.entry().mainFlows().keySet();
      List<String> missed = all.stream().filter(flow -> !run.reached().contains(flow)).toList();
      text.append(
          "| %-20s | %-14s | %s |\n"
              .formatted(
                  run.entry().subject().name(),
                  share(all.size() - missed.size(), all.size()),
                  open.contains(run) ? String.join("; ", missed) : ""));
    }
  }

  private void kinds(List<Run> open) {
    if (!score.totals(open, kind -> true).isEmpty()) {
      text.append('\n');
      head(open.size() == runs.size() ? "Kind" : "Kind, in tuned apps");
      Stream.of(Kind.values())
          .sorted(Comparator.comparing(Text::label))
          .forEach(kind -> row(Text.label(kind), open, kind::equals));
    }
  }

  private void head(String first) {
    text.append(
            "| %-20s | Found          | Findings each | False alarms | Notes | Unjudged | Median |\n"
                .formatted(first))
        .append(
            "|----------------------|----------------|---------------|--------------|-------|----------|--------|\n");
  }

  private void row(String name, List<Run> some, Predicate<Kind> kinds) {
    Score.Totals totals = score.totals(some, kinds);
    if (totals.isEmpty()) {
      return;
    }
    text.append(
        String.format(
            Locale.ROOT,
            "| %-20s | %-14s | %-13s | %-12s | %-5s | %-8d | %4.0f s |\n",
            name,
            share(totals.found(), totals.regressions()),
            totals.found() == 0
                ? ""
                : String.format(Locale.ROOT, "%.2f", (double) totals.findings() / totals.found()),
            totals.harmless() == 0 ? "" : totals.falseAlarms() + "/" + totals.harmless(),
            totals.harmless() == 0 ? "" : totals.notes(),
            totals.unjudged(),
            totals.medianSeconds()));
  }

  /** Held-out faults add up by kind only, since an app has too few to hide one among them. */
  private void silentFaults(boolean reveal) {
    if (score.silentTotals(runs, Kind::silent).planted() == 0) {
      return;
    }
    text.append(text.isEmpty() ? "" : "\n")
        .append(
            "| Value and layout     | Planted | Reached | Found | Found of reached | Unjudged | Median |\n")
        .append(
            "|----------------------|---------|---------|-------|------------------|----------|--------|\n");
    for (boolean heldOut : List.of(false, true)) {
      List<Run> group = group(heldOut);
      String name = heldOut ? "Held out" : "Tuned";
      if (reveal || !heldOut) {
        byApp(group).forEach((app, some) -> silentRow(app, some, Kind::silent));
      }
      silentRow(name + ", value", group, Kind.VALUE::equals);
      silentRow(name + ", layout", group, Kind.LAYOUT::equals);
      silentRow("**" + name + "**", group, Kind::silent);
    }
    silentRow("**All**", runs, Kind::silent);
  }

  private void silentRow(String name, List<Run> some, Predicate<Kind> kinds) {
    Score.SilentTotals totals = score.silentTotals(some, kinds);
    if (totals.planted() > 0) {
      text.append(
          String.format(
              Locale.ROOT,
              "| %-20s | %-7d | %-7d | %-5d | %-16s | %-8d | %4.0f s |\n",
              name,
              totals.planted(),
              totals.reached(),
              totals.found(),
              share(totals.foundOfReached(), totals.reached()),
              totals.unjudged(),
              totals.medianSeconds()));
    }
  }

  private static String share(int part, int whole) {
    return whole == 0 ? "" : part + "/" + whole + " (" + 100 * part / whole + "%)";
  }

  private List<Run> group(boolean heldOut) {
    return runs.stream().filter(run -> run.entry().subject().heldOut() == heldOut).toList();
  }

  private static Map<String, List<Run>> byApp(List<Run> some) {
    return some.stream()
        .collect(
            Collectors.groupingBy(
                run -> run.entry().subject().name(), TreeMap::new, Collectors.toList()));
  }

  private void detail(Run run) {
    Case change = run.entry().change();
    List<Fault> found = score.found(run);
    List<String> lines = new ArrayList<>();
    for (Fault fault : change.regressions()) {
      boolean unreached = fault.reach() != null && !run.reached().contains(fault.name());
      if (!found.contains(fault)) {
        lines.add(line(unreached ? "Not reached" : "Missed", run, fault));
      } else if (unreached) {
        lines.add(line("Found, though the probe did not see it reached", run, fault));
      }
    }
    if (run.harmless() && !score.right(run)) {
      String wrong = run.alarms().isEmpty() ? "Unjudged" : "False alarm";
      lines.add(line(wrong, run.entry().id(), run, "journey \"" + change.journey() + "\""));
    } else if (lines.isEmpty() && run.alarms().size() > found.size()) {
      lines.add(
          line("Found more than once", run.entry().id(), run, Text.count(found.size(), "fault")));
    }
    if (lines.isEmpty()) {
      return;
    }
    text.append("\n%s\n- report: %s\n".formatted(String.join("\n\n", lines), run.folder()));
    for (Run.Alarm alarm : run.alarms()) {
      text.append(
          "- %s: `%s`\n"
              .formatted(
                  alarm.category(),
                  Terminal.safe(Text.clip(Text.firstLine(alarm.title()), 160)).replace('`', '\'')));
    }
  }

  private static String line(String what, Run run, Fault fault) {
    Mutation mutation = run.entry().change().mutation();
    String place =
        mutation == null ? "" : ", function \"" + mutation.function() + "\" in " + mutation.file();
    return line(
        what, run.entry().id(fault.name()), run, "journey \"" + fault.journey() + "\"" + place);
  }

  private static String line(String what, String id, Run run, String aside) {
    return "%s: %s, %s (%s)".formatted(what, id, run.verdict(), aside);
  }
}
