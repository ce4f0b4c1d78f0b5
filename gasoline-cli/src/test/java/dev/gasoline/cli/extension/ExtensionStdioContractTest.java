package dev.gasoline.cli.extension;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.StdioClient;
import java.io.IOException;

/** The contract of the client and the tools, through the extension and over stdio. */
class ExtensionStdioContractTest extends ExtensionHttpContractTest {
  private StdioClient stdio;

  @Override
  protected GasolineClient connect(Gasoline to) {
    super.connect(to);
    stdio = new StdioClient(to);
    return stdio.client();
  }

  @Override
  protected void disconnect() throws IOException {
    stdio.close();
    super.disconnect();
  }
}
