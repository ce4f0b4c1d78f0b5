package dev.gasoline.internal.cdp;

import java.time.Duration;
import java.util.List;

/**
 * Tells what a page is still waiting for: requests, sockets and timers. Polling and open streams do
 * not hold it up.
 */
public final class Settling {
  /** In the page's own world, lists the short timers that are due, and the clocks among all. */
  public static final String TIMERS = "globalThis[Symbol.for('gasoline.timers')]?.()";

  private final DevTools devTools;
  private final PageScripts scripts;
  private final Traffic traffic;
  private final NetworkTranslator network;
  private final SocketTranslator sockets;

  Settling(
      DevTools devTools,
      PageScripts scripts,
      Traffic traffic,
      NetworkTranslator network,
      SocketTranslator sockets) {
    this.devTools = devTools;
    this.scripts = scripts;
    this.traffic = traffic;
    this.network = network;
    this.sockets = sockets;
  }

  /** Notes the short timers, such as a debounce, of a tab or cross-site frame from now on. */
  public void followTimersNow(String session) {
    Arming.Step step = Arming.script(scripts.timers + "()", true);
    devTools.tell(session, step.method(), step.params());
  }

  /** A number that changes with every request, or -1 while the page is waiting for one. */
  public long activity() {
    return devTools.ask(this::requestActivityIfIdle);
  }

  /** Whether a WebSocket is opening, or has just sent a message and had no reply. */
  public boolean awaitsSocket() {
    return devTools.ask(sockets::isAwaited);
  }

  /**
   * Takes the API calls that are overdue for long polls, and says whether there were any.
   *
   * @param read how long a GET may go unanswered
   * @param write how long any other may
   */
  public boolean giveUpAfter(Duration read, Duration write) {
    return devTools.ask(
        () -> {
          long now = System.nanoTime();
          List<RequestHop> overdue =
              network.open().stream()
                  .filter(hop -> hop.type().isApi() && hop.status() == 0 && traffic.isAwaited(hop))
                  .filter(
                      hop ->
                          now - hop.startedNanos
                              > (hop.method.equals("GET") ? read : write).toNanos())
                  .toList();
          overdue.forEach(traffic::giveUpOn);
          return !overdue.isEmpty();
        });
  }

  /** Whether an API call since the mark has no answer yet, though it may not be waited for. */
  public boolean hasUnanswered() {
    return devTools.ask(() -> network.open().stream().anyMatch(traffic::isUnanswered));
  }

  /** Call this just before an action. */
  public void mark() {
    devTools.ask(
        () -> {
          traffic.mark();
          return true;
        });
  }

  private long requestActivityIfIdle() {
    return network.open().stream().anyMatch(traffic::isAwaited) ? -1 : traffic.activity();
  }
}
