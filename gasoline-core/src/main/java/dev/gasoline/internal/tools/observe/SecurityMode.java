package dev.gasoline.internal.tools.observe;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.audit.SecurityAudit;
import dev.gasoline.internal.audit.Weakness;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Windows;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** {@code security_audit}: the weaknesses that captured traffic shows, worst first. */
final class SecurityMode extends Mode {
  private static final Map<Rule, String> CHECK_OF =
      Map.of(
          Rule.EXPOSED_CREDENTIAL, "credentials",
          Rule.WEAK_HEADER, "headers",
          Rule.WEAK_COOKIE, "cookies",
          Rule.INSECURE_TRANSPORT, "transport",
          Rule.UNVERIFIED_SCRIPT, "integrity");
  private static final List<String> KNOWN = CHECK_OF.values().stream().sorted().toList();

  /** Checks that other tools have. Asking for one is no mistake, but must not look like a pass. */
  private static final Set<String> ABSENT = Set.of("pii", "auth");

  private static final Param<List<String>> CHECKS = Param.texts("checks", "").orElse(List.of());
  private static final Param<Severity> SEVERITY_MIN =
      Param.of(
              "severity_min",
              "error or warning.",
              Param.type("string"),
              "error or warning",
              value -> severity(value.asText()))
          .orElse(Severity.WARNING);

  private record Found(
      String check,
      Rule rule,
      Severity severity,
      String title,
      String detail,
      String url,
      @JsonInclude(NON_DEFAULT) boolean earlierDocument) {}

  SecurityMode() {
    super(
        "security_audit",
        "Weak headers and cookies, leaked secrets.",
        ListParams.ALL,
        CHECKS,
        SEVERITY_MIN);
  }

  private static Optional<Severity> severity(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "error", "critical", "high" -> Optional.of(Severity.ERROR);
      case "warning", "medium", "low", "info", "note" -> Optional.of(Severity.WARNING);
      default -> Optional.empty();
    };
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    List<String> checks = checks(reading);
    boolean errorsOnly = reading.call().get(SEVERITY_MIN) == Severity.ERROR;
    List<Event> evidence = evidence(reading);
    if (evidence.isEmpty()) {
      reading.note("No traffic was there to audit. Load or refresh a page.");
    }
    Sites sites =
        Sites.startingAt(
            evidence.stream()
                .map(
                    event ->
                        event instanceof RequestEvent hop && hop.loadsPage()
                            ? hop.request().url()
                            : event.stamp().page())
                .map(Urls::origin)
                .filter(origin -> !origin.isEmpty())
                .distinct()
                .toList());
    SecurityAudit audit = new SecurityAudit(sites::isThirdParty, sites::resource, url -> url);
    Map<String, Found> newest = new TreeMap<>();
    for (Event event : evidence) {
      if (!sites.isInForeignFrame(event)) {
        audit
            .of(event)
            .forEach(weakness -> newest.put(weakness.id(), found(weakness, event, reading)));
      }
    }
    return new ListReply(reading, "findings")
        .with("checks", checks)
        .entries(
            newest.values().stream()
                .filter(
                    one ->
                        checks.contains(one.check())
                            && (!errorsOnly || one.severity() == Severity.ERROR))
                .filter(one -> reading.finds(one.title() + " " + one.detail()))
                .sorted(Comparator.comparing(Found::severity))
                .toList());
  }

  private static List<String> checks(StoreRead reading) {
    List<String> asked =
        reading.call().get(CHECKS).stream()
            .map(check -> check.toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    for (String check : asked) {
      if (ABSENT.contains(check)) {
        reading.note("Not checked: Gasoline has no \"" + check + "\" check.");
      } else if (!KNOWN.contains(check)) {
        throw ToolException.invalid(
            "There is no check \""
                + Text.clip(check, 40)
                + "\". Give any of "
                + String.join(", ", KNOWN)
                + ".");
      }
    }
    return KNOWN.stream().filter(check -> asked.isEmpty() || asked.contains(check)).toList();
  }

  /** What the store holds, and what the tab's digest remembers beyond that; oldest first. */
  private static List<Event> evidence(StoreRead reading) {
    Windows windows = reading.call().workspace().windows();
    ReadScope scope = reading.scope();
    Map<Long, Event> bySequence = new TreeMap<>();
    Stream.of(
            windows.latest(scope.session(), scope.tab()).snapshot().events(Event.class).toList(),
            windows.peek(scope.session(), scope.tab()).snapshot().events(Event.class).toList(),
            reading.store().requests().events(),
            reading.store().sockets().events(),
            reading.store().pageEvents().events())
        .<Event>flatMap(List::stream)
        .filter(
            event ->
                event instanceof RequestEvent
                    || event instanceof SocketEvent
                    || event instanceof ScriptEvent)
        .forEach(event -> bySequence.put(event.stamp().sequence(), event));
    return reading.selectByUrl(List.copyOf(bySequence.values()));
  }

  private static Found found(Weakness weakness, Event event, StoreRead reading) {
    return new Found(
        CHECK_OF.getOrDefault(weakness.rule(), "headers"),
        weakness.rule(),
        weakness.rule() == Rule.EXPOSED_CREDENTIAL ? Severity.ERROR : Severity.WARNING,
        reading.detail().text(weakness.title()),
        reading.detail().text(weakness.advice()),
        reading.detail().url(event.stamp().page()),
        reading.documents().isEarlier(event.stamp()));
  }
}
