package dev.gasoline.internal.diff;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.audit.HeaderRules;
import dev.gasoline.internal.audit.SecurityAudit;
import dev.gasoline.internal.audit.Weakness;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the {@link SecurityAudit} finds in the app's own traffic. */
final class SecurityDetector implements Detector {
  @Override
  public Stream<Symptom> faults(Snapshot side, Sites sites) {
    return side.events(Event.class)
        .flatMap(event -> weaknesses(event, sites).map(weakness -> symptom(weakness, "", event)));
  }

  /** A header that some pages always lacked is still a regression on a page that had it. */
  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, List<RequestEvent>> before =
        pages(baseline).collect(Collectors.groupingBy(hop -> sites.page(hop.request().url())));
    Set<String> known = ids(pages(baseline));
    return pages(side)
        .flatMap(
            hop -> {
              List<RequestEvent> same =
                  before.getOrDefault(sites.page(hop.request().url()), List.of());
              Set<String> had = ids(same.stream());
              return HeaderRules.weaknesses(hop).stream()
                  .filter(weakness -> known.contains(weakness.id()) && !had.contains(weakness.id()))
                  .filter(weakness -> same.stream().anyMatch(weakness.shownBy()::includes))
                  .map(weakness -> symptom(weakness, " where it was not", hop));
            });
  }

  @Override
  public boolean couldShow(Snapshot side, Symptom symptom, Sites sites) {
    return Stream.ofNullable(symptom.event())
        .flatMap(event -> weaknesses(event, sites))
        .filter(weakness -> key(weakness).equals(symptom.key()))
        .map(Weakness::shownBy)
        .allMatch(
            pages ->
                pages == Weakness.ShownBy.ANYTHING
                    || side.events(RequestEvent.class).anyMatch(pages::includes));
  }

  private static Stream<RequestEvent> pages(Snapshot side) {
    return side.events(RequestEvent.class).filter(Weakness.ShownBy.PAGE::includes);
  }

  private static Set<String> ids(Stream<RequestEvent> pages) {
    return pages
        .flatMap(hop -> HeaderRules.weaknesses(hop).stream())
        .map(Weakness::id)
        .collect(Collectors.toSet());
  }

  private static Stream<Weakness> weaknesses(Event event, Sites sites) {
    return sites.isInForeignFrame(event)
        ? Stream.empty()
        : new SecurityAudit(sites::isThirdParty, sites::resource, sites::onPreviewsHost)
            .of(event).stream();
  }

  private static String key(Weakness weakness) {
    return "security " + weakness.id();
  }

  private static Symptom symptom(Weakness weakness, String scope, Event event) {
    Severity severity =
        weakness.rule() == Rule.EXPOSED_CREDENTIAL ? Severity.ERROR : Severity.WARNING;
    return Symptom.of(
            key(weakness) + scope,
            weakness.rule(),
            severity,
            weakness.title(),
            weakness.advice(),
            event)
        .claiming(weakness.claim());
  }
}
