package dev.gasoline.cli;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.StdioClient;
import dev.gasoline.client.ClientContract;
import java.io.IOException;
import org.junit.jupiter.api.Tag;

/** The contract of the client and the tools, on a launched browser over stdio. */
@Tag("slow")
class StdioContractTest extends ClientContract {
  private StdioClient stdio;

  @Override
  protected GasolineClient connect(Gasoline to) {
    stdio = new StdioClient(to);
    return stdio.client();
  }

  @Override
  protected void disconnect() throws IOException {
    stdio.close();
  }
}
