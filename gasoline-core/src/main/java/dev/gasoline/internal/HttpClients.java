package dev.gasoline.internal;

import java.net.http.HttpClient;

/** Sets up Gasoline's HTTP clients. They speak HTTP/1.1 and follow no redirect. */
public final class HttpClients {
  private HttpClients() {}

  /** For a browser or a Gasoline server, which is never reached through a proxy. */
  public static HttpClient.Builder direct() {
    return throughJvmProxy().proxy(HttpClient.Builder.NO_PROXY);
  }

  /** For a user's site, to which the JVM's proxy settings apply. */
  public static HttpClient.Builder throughJvmProxy() {
    return HttpClient.newBuilder()
        .version(HttpClient.Version.HTTP_1_1)
        .followRedirects(HttpClient.Redirect.NEVER);
  }
}
