package dev.gasoline.internal.capture;

import dev.gasoline.capture.Body;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one way into storage. It derives facts from a raw event, drops the bodies that nobody asked
 * for, redacts the rest and numbers it. Thread-safe. For Gasoline's own adapters.
 */
public final class Recorder {
  private final Redactor redactor;
  private final EventRedaction redaction;
  private final Predicate<String> keepsBodyOf;
  private final Consumer<Event> storage;
  private final Predicate<Event> wanted;
  private final @Nullable Consumer<RequestEvent> onRequest;
  private final AtomicLong sequence;

  /** Passes finished events to {@code storage}, one at a time and in order. */
  public Recorder(Redactor redactor, Predicate<String> keepsBodyOf, Consumer<Event> storage) {
    this(redactor, keepsBodyOf, storage, event -> true, null, new AtomicLong());
  }

  private Recorder(
      Redactor redactor,
      Predicate<String> keepsBodyOf,
      Consumer<Event> storage,
      Predicate<Event> wanted,
      @Nullable Consumer<RequestEvent> onRequest,
      AtomicLong sequence) {
    this.onRequest = onRequest;
    this.wanted = wanted;
    this.sequence = sequence;
    this.redactor = redactor;
    this.redaction = new EventRedaction(redactor);
    this.keepsBodyOf = keepsBodyOf;
    this.storage = storage;
  }

  /** A way into the same storage that keeps every body while {@code asked} holds. */
  public Recorder alsoKeepingBodies(BooleanSupplier asked) {
    return new Recorder(
        redactor,
        keepsBodyOf.or(url -> asked.getAsBoolean()),
        storage,
        wanted,
        onRequest,
        sequence);
  }

  /** Another way into the same storage, for only those raw events that pass a test. */
  public Recorder only(Predicate<Event> test) {
    return new Recorder(redactor, keepsBodyOf, storage, wanted.and(test), onRequest, sequence);
  }

  /**
   * A way into the same storage that also shows each request, with its bodies and unredacted, to a
   * reader that keeps it out of every file.
   */
  public Recorder alsoShowingRequestsTo(Consumer<RequestEvent> reader) {
    return new Recorder(redactor, keepsBodyOf, storage, wanted, reader, sequence);
  }

  /** Whether a document at this URL must be read, to be stored or shown to a reader. */
  public boolean needsDocument(String url) {
    return onRequest != null || keepsBodyOf(url);
  }

  /** Whether the bodies of requests to this URL are stored. */
  public boolean keepsBodyOf(String url) {
    return keepsBodyOf.test(url);
  }

  /** Masks this value in every later event. */
  public void learnSecret(String secret) {
    redactor.learn(secret);
  }

  /** Masks what a secret field holds in every later event. */
  public void learnTyped(String secret) {
    redactor.learnTyped(secret);
  }

  /** What masks the secrets of these events, and so decides what a screenshot covers. */
  public Redactor redactor() {
    return redactor;
  }

  /** Masks the credentials in these headers in every later event. */
  public void learnSecrets(List<Header> headers) {
    for (Header header : headers) {
      Credentials.inHeader(header.name(), header.value())
          .forEach(found -> learnSecret(found.value()));
    }
  }

  /** Records an event as it came from the browser. */
  public void record(Event raw) {
    Event event = raw instanceof RequestEvent request ? prepared(request) : raw;
    if (!wanted.test(raw)) {
      return;
    }
    synchronized (sequence) {
      storage.accept(redaction.apply(event, sequence.incrementAndGet()));
    }
  }

  /** A recorded request with bodies that were read later. They are redacted, and not stored. */
  public RequestEvent withBodies(RequestEvent hop, @Nullable Body sent, @Nullable Body reply) {
    return hop.withBodies(
        redaction.body(sent, hop.request().headers()),
        hop.response() == null ? null : redaction.body(reply, hop.response().headers()));
  }

  private RequestEvent prepared(RequestEvent raw) {
    learnSecrets(raw.request().headers());
    if (raw.response() != null) {
      learnSecrets(raw.response().headers());
    }
    // What is stored does not depend on whether a reader looks on.
    boolean isOnlyShown =
        onRequest != null
            && raw.request().type() == Request.Type.DOCUMENT
            && !keepsBodyOf(raw.request().url());
    RequestEvent event =
        new RequestEvent(
            raw.stamp(),
            raw.id(),
            raw.hop(),
            raw.request(),
            raw.response(),
            raw.failure(),
            raw.timing(),
            FactFinder.of(isOnlyShown ? raw.withBodies(null, null) : raw));
    if (onRequest != null) {
      onRequest.accept(event);
    }
    return keepsBodyOf(raw.request().url()) ? event : event.withBodies(null, null);
  }
}
