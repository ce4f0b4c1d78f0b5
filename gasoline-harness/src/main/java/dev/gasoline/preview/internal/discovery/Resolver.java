package dev.gasoline.preview.internal.discovery;

import java.net.InetAddress;
import java.net.UnknownHostException;

/** Looks a host up, as {@link InetAddress#getAllByName} does. */
public interface Resolver {
  /** Every address of the host. */
  InetAddress[] addressesOf(String host) throws UnknownHostException;
}
