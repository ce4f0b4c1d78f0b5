package dev.gasoline.internal.explore.confirm;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Endpoints;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Severity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Grades a field that the preview's replies lack. Other data may leave out an optional field or a
 * map's key, so it is an error only if the code of a page that gets those replies reads it.
 */
final class MissingFields {
  /** As in {@code user.name}, {@code user["name"]} and {@code const {name} = user}. */
  private static final String READ =
      "[\\w\\])?]\\.%1$s(?![\\w$])|[\\w\\])]\\[[\"']%1$s[\"']]|[{,]\\s*%1$s\\s*(?:[,}]|[:=][^{}]{0,300}}\\s*[=)])";

  /** As in a table's {@code {field: "name"}}, but not as an attribute's value or a key of JSON. */
  private static final String QUOTED = "|(?<!=)[\"']%1$s[\"'](?!\\s*:)";

  private final Sites sites;
  private final SearchLog log;
  private final Replayer replayer;
  private final Map<Route, Optional<String>> code = new HashMap<>();

  MissingFields(Sites sites, SearchLog log, Replayer replayer) {
    this.sites = sites;
    this.log = log;
    this.replayer = replayer;
  }

  /** Any other suspect comes back as it is. */
  Suspect graded(Suspect suspect) {
    Symptom symptom = suspect.symptom();
    if (!(symptom.claim() instanceof Claim.Field field)
        || !(symptom.event() instanceof RequestEvent reply)
        || repliesTo(field, log.total(Side.PREVIEW, LoggedMove::windows))
            .flatMap(hop -> hop.facts().shape().stream())
            .anyMatch(line -> line.startsWith(field.path() + ":"))) {
      return suspect;
    }
    String name = field.path().substring(field.path().lastIndexOf('.') + 1);
    Symptom graded;
    if (symptom.severity() == Severity.NOTE) {
      // A map's keys are often in the page as data, so only the reading of a property counts.
      Severity severity =
          sites.isThirdParty(reply.request().url()) ? Severity.WARNING : Severity.ERROR;
      graded =
          isInCode(READ, name, field, symptom)
              ? symptom.regraded(severity, "The page's code reads it by name.")
              : symptom;
    } else if (isInCode(READ + QUOTED, name, field, symptom)) {
      graded = symptom;
    } else if (field.path().contains("[]")) {
      graded =
          symptom.regraded(
              Severity.WARNING,
              "No page's code reads it, but every row had it and none has it now.");
    } else {
      graded =
          symptom.regraded(
              Severity.NOTE,
              "No page's code reads it, so it may be an optional field that this data lacks.");
    }
    return suspect.with(graded);
  }

  /**
   * Clients often rename {@code first_name} to {@code firstName}. Code that cannot be read may name
   * anything.
   */
  private boolean isInCode(String use, String name, Claim.Field field, Symptom symptom) {
    String camel =
        Pattern.compile("[_-](\\p{Ll})")
            .matcher(name)
            .replaceAll(part -> part.group(1).toUpperCase(Locale.ROOT));
    Pattern mention =
        Pattern.compile(
            use.formatted("(?:" + Pattern.quote(name) + "|" + Pattern.quote(camel) + ")"));
    Set<String> pages = new HashSet<>();
    return log.moves().stream()
        .filter(
            seen ->
                seen.windows().on(Side.PREVIEW).stream()
                    .flatMap(window -> repliesTo(field, window))
                    .anyMatch(hop -> pages.add(sites.page(hop.stamp().page()))))
        .map(seen -> code.computeIfAbsent(seen.likelyRouteTo(symptom), replayer::codeAfter))
        .anyMatch(text -> text.isEmpty() || mention.matcher(text.get()).find());
  }

  private Stream<RequestEvent> repliesTo(Claim.Field field, Snapshot window) {
    return window
        .events(RequestEvent.class)
        .filter(
            hop -> hop.status() / 100 == 2 && Endpoints.key(hop, sites).equals(field.endpoint()));
  }
}
