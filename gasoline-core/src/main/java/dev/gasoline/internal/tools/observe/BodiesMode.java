package dev.gasoline.internal.tools.observe;

import dev.gasoline.capture.Entries;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.NetworkEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code observe network_bodies}: those that are stored, and those that the browser still has. */
final class BodiesMode extends Mode {
  private static final int MAX_READ = 20;

  private static final String HOW =
      " Give a part of a request's address as url, and its reply is read from the browser. To keep"
          + " bodies, call configure {action: \"capture\", bodies: [\"/api/\"]}.";

  BodiesMode() {
    super("network_bodies", "Recent replies to url, read from the browser.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    BodyPolicy policy = call.workspace().bodies();
    String url = reading.call().find(ListParams.URL).orElse("").strip();
    boolean isForbidden = policy.owner() == BodyPolicy.Owner.NEVER;
    Entries<RequestEvent> stored = reading.store().bodies();
    List<RequestEvent> all =
        isForbidden || url.isEmpty()
            ? stored.events()
            : Stream.concat(stored.events().stream(), readFromBrowser(reading))
                .sorted(Comparator.comparingLong(BodiesMode::sequence))
                .toList();
    List<RequestEvent> found = reading.select(new Entries<>(all, stored.dropped()), hop -> true);
    boolean listsOnlySome =
        url.isEmpty()
            && policy.owner() == BodyPolicy.Owner.ON_REQUEST
            && !policy.keepsAllOf(String.valueOf(reading.scope().session()));
    if (isForbidden) {
      reading.note(
          "The owner has forbidden body capture. analyze api shows the fields of JSON replies.");
    } else if (listsOnlySome && policy.requested().isEmpty()) {
      reading.note("Body capture is off." + HOW);
    } else if (listsOnlySome && found.isEmpty()) {
      reading.note(
          "Bodies are kept only for URLs that match "
              + Text.clip(policy.requested().toString(), 200)
              + "."
              + HOW);
    } else if (!url.isEmpty() && found.isEmpty()) {
      reading.note(
          "No API call, document or failed request matches. For other tabs, give tab_id \"all\".");
    }
    return new ListReply(reading, "entries")
        .events(
            found,
            ListReply.Order.TROUBLE_FIRST,
            (hop, tally) -> NetworkEntry.of(hop, reading.detail(), tally));
  }

  /**
   * The requests to the call's URL whose bodies are not stored: those that failed, then the newest.
   */
  private static Stream<RequestEvent> readFromBrowser(StoreRead reading) {
    Set<Long> stored =
        reading.store().bodies().events().stream()
            .map(BodiesMode::sequence)
            .collect(Collectors.toSet());
    List<RequestEvent> matching =
        reading.store().requests().events().stream()
            .filter(hop -> reading.isInPeriod(hop.stamp()) && reading.scope().covers(hop.stamp()))
            .filter(reading::matchesUrl)
            .filter(hop -> hop.request().type().isApi() || hop.loadsPage() || hop.failed())
            .filter(hop -> !stored.contains(sequence(hop)))
            .sorted(
                Comparator.comparing(NetworkEntry::wentWrong)
                    .thenComparingLong(BodiesMode::sequence)
                    .reversed())
            .toList();
    if (matching.size() > MAX_READ) {
      reading.note(
          "Of %d matching requests, %d were read from the browser. Give more of the address as url."
              .formatted(matching.size(), MAX_READ));
    }
    List<RequestEvent> read =
        matching.stream()
            .limit(MAX_READ)
            .map(
                hop ->
                    reading
                        .call()
                        .workspace()
                        .sessions()
                        .find(hop.stamp().session())
                        .map(session -> session.view().withBodies(hop))
                        .orElse(hop))
            .toList();
    if (read.stream().anyMatch(RequestEvent::lacksReplyBody)) {
      reading.note(
          "Some replies could not be read, because their tab has closed or their browser cannot"
              + " be asked. configure capture keeps the bodies of later requests.");
    }
    return read.stream();
  }

  private static long sequence(RequestEvent hop) {
    return hop.stamp().sequence();
  }
}
