package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Request;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the guard knows of one browser context: what was done there, and so what may be sent. */
final class GuardedContext {
  /** An id, a time or the like, which a page makes anew at each load. */
  private static final Pattern CHANGING_VALUE =
      Pattern.compile("(?<![\\w-])(?=[A-Za-z_-]*+\\d)[\\w-]++");

  private final String start;

  /** The exact writes that the side's named pages have made by themselves, in any context. */
  private final Set<String> ownWrites;

  private final Consumer<String> onHeldMessage;

  private final SocketMessages messages = new SocketMessages();

  /** Whether input may have left something in the page's storage, for a later load to send. */
  private volatile boolean hadInput;

  private volatile boolean actedEver;
  private volatile boolean actedOnDocument;
  private volatile Cause cause = Cause.NAMED_PAGE;
  private volatile @Nullable String turnedBackFrom;
  private String loader = "";

  /** During a login, the other origins that it may visit. */
  private volatile @Nullable List<String> loginOrigins;

  /** Gives the reply to a request from those that another side got, once there are any. */
  private volatile @Nullable Function<JsonNode, Optional<String>> lentReplies;

  /** The kinds of step that what follows may be due to. */
  enum Cause {
    /** Opening a page that the user named. */
    NAMED_PAGE,
    /** Opening, by its URL, a page that the explorer came upon. */
    FOUND_PAGE,
    /** Using a control that the user allowed by its name. */
    ALLOWED_CONTROL,
    /** Any other input. */
    INPUT
  }

  /** {@code onHeldMessage} gets the URL of a WebSocket whose message was held back. */
  GuardedContext(String start, Set<String> ownWrites, Consumer<String> onHeldMessage) {
    this.start = start;
    this.ownWrites = ownWrites;
    this.onHeldMessage = onHeldMessage;
  }

  /** Call this before each step. */
  void begin(Cause step) {
    cause = step;
    actedOnDocument = true;
    if (step != Cause.NAMED_PAGE) {
      actedEver = true;
    }
    if (step == Cause.INPUT || step == Cause.ALLOWED_CONTROL) {
      hadInput = true;
    }
  }

  /** The page has seen input, which may have landed just after a navigation. */
  void sawInput() {
    begin(cause == Cause.ALLOWED_CONTROL ? cause : Cause.INPUT);
  }

  void navigated(String loaderId) {
    loader = loaderId;
    actedOnDocument = false;
  }

  void answerWith(Function<JsonNode, Optional<String>> replies) {
    lentReplies = replies;
  }

  boolean hasLentReplies() {
    return lentReplies != null;
  }

  /** The other side's reply to a request, if the page is to get that. */
  Optional<String> lentReplyTo(JsonNode request) {
    return Optional.ofNullable(lentReplies).flatMap(replies -> replies.apply(request));
  }

  /** Lets every write pass, and the tab visit these origins too. */
  void beginLogin(List<String> origins) {
    loginOrigins = origins;
  }

  /** Goes back to how a new context is. */
  void endLogin() {
    loginOrigins = null;
    actedEver = false;
    hadInput = false;
  }

  /** Whether a tab may go to this URL. If not, that is remembered. */
  boolean admits(String url) {
    List<String> others = loginOrigins;
    String origin = Urls.origin(url);
    boolean admitted =
        origin.equals(Urls.origin(start)) || (others != null && others.contains(origin));
    if (!admitted) {
      turnedBackFrom = url;
    }
    return admitted;
  }

  /** The last URL on another origin that a tab was kept from. */
  Optional<String> turnedBackFrom() {
    return Optional.ofNullable(turnedBackFrom);
  }

  /**
   * Decides on a request that may change something, as the page announces it. After an action a
   * write passes only if it repeats, byte for byte, one that a named page made by itself. While
   * such a page loads again, the repeat may have other ids and times.
   */
  boolean passes(JsonNode announced) {
    JsonNode request = announced.path("request");
    String method = request.path("method").asText();
    boolean navigates = announced.path("type").asText().equals("Document");
    boolean vouchedFor =
        cause == Cause.NAMED_PAGE
            || cause == Cause.ALLOWED_CONTROL
            || (cause == Cause.FOUND_PAGE && navigates);
    if (loginOrigins != null || (Request.isRead(method) && vouchedFor)) {
      return true;
    }
    String sent =
        method + " " + request.path("url").asText() + " " + request.path("postData").asText();
    String exact = Text.hash(sent);
    String alike = Text.hash("alike " + CHANGING_VALUE.matcher(sent).replaceAll(""));
    boolean loading =
        isLoadingANamedPage()
            && method.equals("POST")
            && loader.equals(announced.path("loaderId").asText());
    if (!actedEver || (loading && !hadInput)) {
      ownWrites.addAll(List.of(exact, alike));
      return true;
    }
    boolean bodyIsKnown = request.has("postData") || !request.path("hasPostData").asBoolean();
    return !navigates && bodyIsKnown && ownWrites.contains(loading ? alike : exact);
  }

  /** Decides on a WebSocket message, whose text is null if it could not be read. */
  boolean passesMessage(String url, @Nullable String text) {
    String exact =
        text == null ? null : Urls.origin(url) + " " + Text.hash(SocketMessages.timeless(text));
    boolean harmless = text != null && messages.changesNothing(url, text);
    if (loginOrigins != null || harmless) {
      return true;
    } else if (!actedEver || (isLoadingANamedPage() && !hadInput)) {
      Optional.ofNullable(exact).ifPresent(ownWrites::add);
      return true;
    }
    boolean passes =
        text != null
            && (ownWrites.contains(exact) || (!actedOnDocument && SocketMessages.isGreeting(text)));

    if (!passes) {
      onHeldMessage.accept(url);
    }
    return passes;
  }

  private boolean isLoadingANamedPage() {
    return cause == Cause.NAMED_PAGE && !actedOnDocument;
  }
}
