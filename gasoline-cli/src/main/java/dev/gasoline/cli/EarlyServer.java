package dev.gasoline.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.MemoryBudget;
import dev.gasoline.internal.Threads;
import dev.gasoline.mcp.ToolService;
import dev.gasoline.stdio.StdioServer;
import dev.gasoline.tools.Progress;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * An MCP server on the standard streams that starts before its tools are known. Parsing the command
 * line takes longer than all else before the first reply, which needs no tool.
 */
final class EarlyServer implements ToolService {
  /** The command lines that the manual gives. They cannot be wrong, so a reply is never in vain. */
  private static final Set<String> USUAL = Set.of("mcp", "mcp --pilot", "mcp --pilot --headless");

  private final CompletableFuture<ToolService> tools = new CompletableFuture<>();
  private final MemoryBudget memory = MemoryBudget.ofHeap();
  private final StdioServer server =
      new StdioServer(this, System.in, new FileOutputStream(FileDescriptor.out), memory);
  private @Nullable FutureTask<Void> serving;

  /** Starts at once if these are usual arguments. */
  static EarlyServer forArguments(String... args) {
    EarlyServer early = new EarlyServer();
    if (USUAL.contains(String.join(" ", args))) {
      var unused = early.start();
    }
    return early;
  }

  /** Serves these tools until the client goes away. */
  void serve(ToolService service) throws InterruptedException, ExecutionException {
    tools.complete(service);
    start().get();
  }

  /** The budget that the HTTP server of this process is to share. */
  MemoryBudget memory() {
    return memory;
  }

  void awaitFirstReply(Duration longest) throws InterruptedException {
    server.awaitFirstReply(longest);
  }

  private FutureTask<Void> start() {
    if (serving == null) {
      System.setOut(System.err);
      serving =
          new FutureTask<>(
              () -> {
                server.run();
                return null;
              });
      Threads.start("gasoline-mcp", serving);
    }
    return serving;
  }

  @Override
  public ArrayNode list() {
    return tools.join().list();
  }

  @Override
  public ObjectNode call(String name, ObjectNode arguments, Progress progress) {
    return tools.join().call(name, arguments, progress);
  }
}
