package dev.gasoline.cli.extension;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.client.ClientContract;
import dev.gasoline.http.GasolineServer;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The contract of the client and the tools, through the extension and over HTTP. */
@Tag("slow")
class ExtensionHttpContractTest extends ClientContract {
  @RegisterExtension static final SharedExtension CHROMIUM = new SharedExtension();

  private GasolineServer server;

  @Override
  public boolean isExtension() {
    return true;
  }

  @Override
  protected GasolineClient connect(Gasoline to) {
    server = GasolineServer.builder(to).port(0).start();
    CHROMIUM.get().popup().connect(server.port(), "").pilot(true);
    return GasolineClient.connect(server.url().toString());
  }

  @Override
  protected void disconnect() throws IOException {
    CHROMIUM.get().popup().disconnect();
    server.close();
  }
}
