package dev.gasoline.internal.diff;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Uncaught errors, rejections, console errors, the browser's reports and crashes. */
final class ErrorDetector implements Detector {
  private static final Pattern PLACEHOLDER = Pattern.compile("%[sdifoOc]");
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
  private static final Pattern ERROR_IN_TEXT = Pattern.compile("\\b\\w*(?:Error|Exception): .*");

  @Override
  public Stream<Symptom> faults(Snapshot side, Sites sites) {
    // A request that CORS blocked is reported as a failed request, with its reason.
    return side.events(ErrorEvent.class)
        .filter(error -> error.kind() != ErrorEvent.Kind.CORS)
        .map(error -> symptom(error, sites));
  }

  /**
   * An error with the words of an old one, from a script that did not raise it on the baseline. An
   * error that has only moved to another file no longer comes from the old one, and is left out.
   */
  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, List<Origin>> before = originsByKey(baseline, sites);
    Set<String> visited = baseline.pages().map(sites::page).collect(Collectors.toSet());
    List<Symptom> found = new ArrayList<>();
    originsByKey(side, sites)
        .forEach(
            (key, origins) -> {
              List<Origin> old = before.getOrDefault(key, List.of());
              for (Origin origin : old.isEmpty() ? List.<Origin>of() : origins) {
                if (visited.contains(origin.page())
                    && !origin.script().isEmpty()
                    && old.stream().noneMatch(its -> its.script().equals(origin.script()))
                    && scriptsOn(origin.page(), origins)
                        .containsAll(scriptsOn(origin.page(), old))) {
                  found.add(origin.symptom().keyed(key + " in " + origin.script()));
                }
              }
            });
    return found.stream();
  }

  private record Origin(Symptom symptom, String page, String script) {}

  private Map<String, List<Origin>> originsByKey(Snapshot side, Sites sites) {
    return faults(side, sites)
        .map(error -> new Origin(error, sites.page(error.page()), error.script(sites)))
        .collect(Collectors.groupingBy(origin -> origin.symptom().key()));
  }

  private static Set<String> scriptsOn(String page, List<Origin> origins) {
    return origins.stream()
        .filter(origin -> origin.page().equals(page))
        .map(Origin::script)
        .collect(Collectors.toSet());
  }

  private static Symptom symptom(ErrorEvent error, Sites sites) {
    String headline = error.error().headline();
    Rule rule =
        switch (error.kind()) {
          case UNCAUGHT -> Rule.UNCAUGHT_ERROR;
          case REJECTION -> Rule.UNHANDLED_REJECTION;
          case CONSOLE, COMPILE -> Rule.CONSOLE_ERROR;
          case BROWSER, CORS -> Rule.BROWSER_REPORT;
          case CRASH -> Rule.PAGE_CRASH;
        };
    boolean bareValue = error.error().type().isEmpty();
    String title =
        switch (error.kind()) {
          case UNCAUGHT -> bareValue ? "Uncaught " + headline : headline;
          case REJECTION -> bareValue ? "Promise rejected with " + headline : headline;
          default -> headline.isBlank() ? "An empty console error" : headline;
        };
    boolean foreign = sites.isInForeignFrame(error) && rule != Rule.PAGE_CRASH;
    // The kind is left out of the key: making a handler async turns a throw into a rejection.
    return Symptom.of(
            (foreign ? "foreign error " : "error ") + sites.message(keyText(error), error),
            rule,
            foreign ? Severity.WARNING : Severity.ERROR,
            title,
            detail(error),
            error)
        .claiming(
            failureOf(error)
                .map(failure -> new Claim.Avoids(failure, "", "", Symptom.oneLine(headline)))
                .orElse(null));
  }

  /** A generated test cannot hear a dev server. */
  private static Optional<Claim.Failure> failureOf(ErrorEvent error) {
    return switch (error.kind()) {
      case UNCAUGHT, REJECTION -> Optional.of(Claim.Failure.UNCAUGHT);
      case CONSOLE, BROWSER, CORS -> Optional.of(Claim.Failure.LOGGED);
      case CRASH -> Optional.of(Claim.Failure.CRASH);
      case COMPILE -> Optional.empty();
    };
  }

  /** A format string that says something by itself stands for every way of filling it in. */
  private static String keyText(ErrorEvent error) {
    String text = error.error().headline();
    if (error.kind() == ErrorEvent.Kind.BROWSER) {
      // The rest quotes the whole policy, with its nonces and hashes.
      return text.replaceFirst("(?s)(Content Security Policy directive:? ?.?[a-z-]+).*", "$1");
    }
    String template = error.template();
    if (template == null
        || WORD.matcher(PLACEHOLDER.matcher(template).replaceAll(" ")).results().count() < 3) {
      return text;
    }
    Matcher loggedError = ERROR_IN_TEXT.matcher(text);
    return template + (loggedError.find() ? " " + loggedError.group() : "");
  }

  private static String detail(ErrorEvent error) {
    StringBuilder detail = new StringBuilder(error.error().trace());
    error.causes().forEach(cause -> detail.append("\nCaused by: ").append(cause.trace()));
    error.error().stack().stream()
        .limit(1)
        .flatMap(call -> Stream.ofNullable(call.unmapped()))
        .forEach(reason -> detail.append("\nNot source-mapped: ").append(reason).append('.'));
    Stamp stamp = error.stamp();
    if (stamp.sourceUrl() != null) {
      detail
          .append("\nIn the ")
          .append(Text.label(stamp.source()).replace('_', ' '))
          .append(' ')
          .append(stamp.sourceUrl());
    }
    return detail.toString();
  }
}
