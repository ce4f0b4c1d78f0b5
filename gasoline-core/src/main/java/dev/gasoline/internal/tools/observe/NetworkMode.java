package dev.gasoline.internal.tools.observe;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.NetworkEntry;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code observe network_waterfall}. */
final class NetworkMode extends Mode {
  private static final Set<Request.Type> STATIC =
      Set.of(
          Request.Type.SCRIPT,
          Request.Type.STYLESHEET,
          Request.Type.IMAGE,
          Request.Type.FONT,
          Request.Type.MEDIA);

  NetworkMode() {
    super(
        "network_waterfall",
        "Requests, failures first. Loaded static files are only counted.",
        ListParams.ALL);
  }

  @Override
  protected List<String> aliases() {
    return List.of("network");
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    ListReply reply = new ListReply(reading, "entries");
    Optional.ofNullable(reading.scope().session())
        .flatMap(call.workspace().sessions()::find)
        .map(session -> session.view().pendingRequests())
        .filter(pending -> pending > 0)
        .ifPresent(pending -> reply.with("pending_requests", pending));
    List<RequestEvent> all = reading.select(reading.store().requests(), hop -> true);
    boolean everything = reading.detail() == Detail.FULL || reading.isFiltered();
    List<RequestEvent> listed =
        all.stream().filter(hop -> everything || !isLoadedFile(hop)).toList();
    reading.omit("static_files", all.size() - listed.size());
    return reply.events(
        listed,
        ListReply.Order.TROUBLE_FIRST,
        (hop, tally) -> NetworkEntry.of(hop, reading.detail(), tally));
  }

  private static boolean isLoadedFile(RequestEvent hop) {
    Request request = hop.request();
    return (STATIC.contains(request.type()) || Request.isIcon(request.type(), request.url()))
        && hop.status() > 0
        && !NetworkEntry.wentWrong(hop);
  }
}
