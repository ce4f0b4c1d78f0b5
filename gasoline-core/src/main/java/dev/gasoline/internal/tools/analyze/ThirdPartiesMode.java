package dev.gasoline.internal.tools.analyze;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.MixedEntry;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code analyze third_parties}: other sites, ranked by what they can do and then by weight. */
final class ThirdPartiesMode extends Mode {
  /** Highest first. */
  private enum Risk {
    /** Its scripts run in the page, and so can do all that the page can. */
    HIGH,
    /** It is sent data, sets cookies or runs in a frame. */
    MEDIUM,
    /** It serves passive files. */
    LOW
  }

  private record Party(
      String origin,
      Risk risk,
      boolean runsScripts,
      boolean receivesData,
      boolean setsCookies,
      int requestCount,
      long failed,
      long transferSize,
      Map<String, Long> types) {}

  ThirdPartiesMode() {
    super("third_parties", "Other sites that the page uses.", AnalyzeTool.LIST_PARAMS);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    List<Event> contacts =
        new ArrayList<>(
            reading.select(reading.store().requests(), hop -> !hop.loadsPage() && isForeign(hop)));
    contacts.addAll(
        reading.select(
            reading.store().sockets(),
            socket ->
                (socket.kind() == SocketEvent.Kind.OPENED
                        || socket.kind() == SocketEvent.Kind.FAILED)
                    && isForeign(socket)));
    return new ListReply(reading, "third_parties")
        .entries(
            contacts.stream()
                .collect(
                    Collectors.groupingBy(
                        event -> Urls.origin(address(event)), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(some -> party(some.getKey(), some.getValue()))
                .sorted(
                    Comparator.comparing(Party::risk)
                        .thenComparingLong(party -> -party.transferSize()))
                .toList());
  }

  private static String address(Event event) {
    return event instanceof RequestEvent hop ? hop.request().url() : ((SocketEvent) event).url();
  }

  private static boolean isForeign(Event event) {
    String page = event.stamp().page();
    return !Urls.host(page).isEmpty()
        && !Urls.host(address(event)).isEmpty()
        && !Urls.sameSite(page, address(event));
  }

  private static Party party(String origin, List<Event> contacts) {
    List<RequestEvent> requests =
        contacts.stream()
            .filter(RequestEvent.class::isInstance)
            .map(RequestEvent.class::cast)
            .toList();
    List<RequestEvent> scripts =
        requests.stream().filter(hop -> hop.request().type() == Request.Type.SCRIPT).toList();
    boolean inPage =
        scripts.stream()
            .map(RequestEvent::stamp)
            .anyMatch(
                stamp ->
                    stamp.sourceUrl() == null || Urls.sameSite(stamp.page(), stamp.sourceUrl()));
    boolean receives =
        requests.size() < contacts.size()
            || requests.stream()
                .map(RequestEvent::request)
                .anyMatch(sent -> sent.type().isApi() || !sent.method().equals("GET"));
    boolean cookies = requests.stream().anyMatch(hop -> !hop.facts().cookies().isEmpty());
    boolean framed =
        !scripts.isEmpty()
            || requests.stream().anyMatch(hop -> hop.request().type() == Request.Type.DOCUMENT);
    Risk lesser = receives || cookies || framed ? Risk.MEDIUM : Risk.LOW;
    return new Party(
        origin,
        inPage ? Risk.HIGH : lesser,
        inPage,
        receives,
        cookies,
        contacts.size(),
        contacts.stream()
            .filter(
                event ->
                    event instanceof SocketEvent socket
                        ? socket.kind() == SocketEvent.Kind.FAILED
                        : MixedEntry.standsOut(event))
            .count(),
        requests.stream()
            .flatMap(hop -> Stream.ofNullable(hop.response()))
            .mapToLong(Response::wireBytes)
            .sum(),
        contacts.stream()
            .map(
                event ->
                    event instanceof RequestEvent hop
                        ? Text.label(hop.request().type())
                        : "websocket")
            .collect(Collectors.groupingBy(type -> type, TreeMap::new, Collectors.counting())));
  }
}
