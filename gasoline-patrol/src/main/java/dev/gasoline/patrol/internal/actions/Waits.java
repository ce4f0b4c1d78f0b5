package dev.gasoline.patrol.internal.actions;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.FileChooser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.FilePayload;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The four actions that wait for the page to do something. For Playwright's thread only. */
final class Waits {
  /** A call, and the page that was active when it was made. */
  private record Waiter(ActionQueue.Call call, Page page, List<FilePayload> files) {}

  private final TestPages pages;
  private final Consumer<Runnable> later;
  private final List<Waiter> dialogs = new ArrayList<>();
  private final List<Waiter> uploads = new ArrayList<>();
  private final Queue<ActionQueue.Call> popups = new ArrayDeque<>();

  Waits(TestPages pages, Consumer<Runnable> later) {
    this.pages = pages;
    this.later = later;
    pages.context().onDialog(this::answer);
    pages.onPage(
        page -> {
          page.onFileChooser(this::fill);
          if (pages.isPopup(page) && !popups.isEmpty()) {
            popups.remove().done(pages.idOf(page));
          }
        });
  }

  /** Starts to wait if this is a waiting action, and says whether it is. */
  boolean arm(ActionQueue.Call call) {
    switch (call.action) {
      case "acceptNextDialog", "dismissNextDialog" ->
          dialogs.add(new Waiter(call, pages.active(), List.of()));
      case "uploadFile" ->
          uploads.add(
              new Waiter(
                  call, pages.active(), call.list("files").stream().map(Waits::file).toList()));
      case "waitForPopup" -> popups.add(call);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Answers at once, since the action that opened the dialog cannot end before that. */
  private void answer(Dialog dialog) {
    Optional<ActionQueue.Call> waiting = take(dialogs, dialog.page()).map(Waiter::call);
    boolean accept =
        waiting
            .map(call -> call.action.equals("acceptNextDialog"))
            .orElse(dialog.type().equals("beforeunload"));
    try {
      if (accept) {
        dialog.accept();
      } else {
        dialog.dismiss();
      }
    } catch (PlaywrightException closedMeanwhile) {
      // An exception here would come out of some unrelated call.
    }
    waiting.ifPresent(call -> call.done(dialog.message()));
  }

  private void fill(FileChooser chooser) {
    take(uploads, chooser.page())
        .ifPresent(waiter -> later.accept(() -> waiter.call().guard(() -> fill(chooser, waiter))));
  }

  private static void fill(FileChooser chooser, Waiter waiter) {
    chooser.setFiles(waiter.files().toArray(FilePayload[]::new));
    waiter.call().done();
  }

  private static Optional<Waiter> take(List<Waiter> waiters, @Nullable Page page) {
    Optional<Waiter> first = waiters.stream().filter(each -> each.page().equals(page)).findFirst();
    first.ifPresent(waiters::remove);
    return first;
  }

  private static FilePayload file(JsonNode file) {
    return new FilePayload(
        file.path("name").asText(),
        file.path("mimeType").asText("application/octet-stream"),
        Base64.getDecoder().decode(file.path("base64Data").asText()));
  }
}
