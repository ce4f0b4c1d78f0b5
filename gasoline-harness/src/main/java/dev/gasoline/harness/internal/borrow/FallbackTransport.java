package dev.gasoline.harness.internal.borrow;

import static java.util.Objects.requireNonNull;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.remote.EndpointTransport;
import dev.gasoline.internal.cdp.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A DevTools connection to the first address of a browser that answers. */
final class FallbackTransport implements Transport {
  private final List<Endpoint> addresses;
  private volatile @Nullable Transport connected;

  FallbackTransport(List<Endpoint> addresses) {
    this.addresses = addresses;
  }

  @Override
  public void open(Receiver receiver) {
    List<String> failures = new ArrayList<>();
    for (Endpoint address : addresses) {
      try {
        Transport transport = new EndpointTransport(address);
        transport.open(receiver);
        connected = transport;
        return;
      } catch (BrowserException e) {
        failures.add(String.valueOf(e.getMessage()));
      }
    }
    throw new BrowserException(String.join("\n", failures));
  }

  @Override
  public void send(String message) {
    requireNonNull(connected).send(message);
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public void close() {
    Transport present = connected;
    if (present != null) {
      present.close();
    }
  }
}
