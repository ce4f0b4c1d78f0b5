package dev.gasoline.internal.plan;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonTypeIdResolver;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Metric;
import dev.gasoline.internal.Text;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** What holds on the baseline after a finding's steps, and not on the preview. Tests assert it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.CUSTOM, property = "type")
@JsonTypeIdResolver(ClaimTypes.class)
public sealed interface Claim {
  /** The same claim with any text from a page changed, such as by redaction. */
  Claim map(UnaryOperator<String> change);

  /** What a page is made of. */
  enum Part {
    /** All that is visible. */
    ANYTHING,
    /** Visible text. */
    WORDS,
    /** Anything visible outside the navigation, header and footer. */
    CONTENT,
    /** Images and drawings. */
    PICTURES,
    /** The values and states of fields. */
    INPUTS
  }

  /** What becomes of a part. */
  enum Outcome {
    /** It is there. */
    SHOWN,
    /** It is not. */
    ABSENT,
    /** The last step adds to it, takes from it or sorts it. */
    CHANGED
  }

  /** About the pieces of a part that have one of these texts; with no text, about all of them. */
  record Page(Part part, List<String> texts, Outcome outcome) implements Claim {
    /** Copies the list. */
    public Page {
      texts = List.copyOf(texts);
    }

    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Page(part, texts.stream().map(change).toList(), outcome);
    }
  }

  /** What the last step does. */
  @JsonFormat(shape = JsonFormat.Shape.OBJECT)
  enum Effect implements Claim {
    /** It can be made. */
    COMPLETES,
    /** It does anything at all. */
    REACTS,
    /** It leads to another address. */
    NAVIGATES,
    /** It opens a dialog, window, download or file chooser. */
    OPENS,
    /** It changes some element or attribute. */
    CHANGES_MARKUP,
    /** It changes the web storage or a cookie. */
    STORES;

    @JsonProperty("effect")
    String label() {
      return Text.label(this);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Effect of(JsonNode json) {
      return valueOf(json.path("effect").asText().toUpperCase(Locale.ROOT));
    }
    ;

    @Override
    public Claim map(UnaryOperator<String> change) {
      return this;
    }
  }

  /** The page has this control, and it is enabled. */
  record Offers(Control control) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Offers(control.map(change));
    }
  }

  /**
   * These exact texts, digits included, are visible in this order. Each is one element's own text,
   * and {@code …} in it stands for anything.
   */
  record Shows(List<String> texts) implements Claim {
    /** Copies the list. */
    public Shows {
      texts = List.copyOf(texts);
    }

    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Shows(texts.stream().map(change).toList());
    }
  }

  /** This exact text is visible just so many times, which may be none. */
  record Repeats(String text, int times) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Repeats(change.apply(text), times);
    }
  }

  /** The select has an option with this label. */
  record HasOption(Control select, String label) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new HasOption(select.map(change), change.apply(label));
    }
  }

  /** A link with this text leads to this path. */
  record LinksTo(String text, String path) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new LinksTo(change.apply(text), change.apply(path));
    }
  }

  /**
   * The field holds this value, in which {@link Step#FRESH} stands for the digits that were typed.
   */
  record Holds(Control field, String value) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Holds(field.map(change), change.apply(value));
    }
  }

  /** The last step's request to that endpoint has this value in a field of its JSON or its form. */
  record Sends(String endpoint, String field, String value) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Sends(change.apply(endpoint), change.apply(field), change.apply(value));
    }
  }

  /** In a window of that size, no part of this text is cut off. */
  record Uncut(String text, Viewport viewport) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Uncut(change.apply(text), viewport);
    }
  }

  /** In a window of that size, the two texts do not overlap. */
  record Apart(String text, String other, Viewport viewport) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Apart(change.apply(text), change.apply(other), viewport);
    }
  }

  /** In a window of that size, the page does not scroll sideways. */
  record FitsWidth(Viewport viewport) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return this;
    }
  }

  /**
   * The element with this text has that computed value for a CSS property. For a property of a box,
   * an element around it may have the value.
   */
  record HasStyle(String text, String property, String value) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new HasStyle(change.apply(text), property, change.apply(value));
    }
  }

  /** The last step takes less than this, until its requests end. */
  record TakesUnder(long millis) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return this;
    }
  }

  /**
   * An error or failure does not occur at any step. A text is empty where it does not apply.
   *
   * @param failure what goes wrong
   * @param method a request's method
   * @param url a request's or socket's address, which is a path on the app's own origin
   * @param message the first line of an error
   */
  record Avoids(Failure failure, String method, String url, String message) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Avoids(failure, method, change.apply(url), change.apply(message));
    }
  }

  /** The errors and failures that a test can watch for. */
  enum Failure {
    /** An error or a rejection that nothing handles. */
    UNCAUGHT,
    /** An error in the console. */
    LOGGED,
    /** The page crashes. */
    CRASH,
    /** A request fails. */
    REQUEST,
    /** A GraphQL reply holds an error. */
    GRAPHQL,
    /** A WebSocket does not open. */
    SOCKET_FAILED,
    /** A WebSocket is closed. */
    SOCKET_DROPPED
  }

  /** The last step makes a request, named like {@code GET /api/items/{id}}. */
  record Calls(String endpoint) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Calls(change.apply(endpoint));
    }
  }

  /** The last step makes that request fewer times than this. */
  record CallsFewer(String endpoint, long times) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new CallsFewer(change.apply(endpoint), times);
    }
  }

  /** The fastest answer to that request takes less than this. */
  record Answers(String endpoint, long millis) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Answers(change.apply(endpoint), millis);
    }
  }

  /**
   * Some reply to that request has a value of one of these types at a path like {@code $.a[].b}.
   */
  record Field(String endpoint, String path, Set<String> types) implements Claim {
    /** Sorts the types, so that they are written alike in every run. */
    public Field {
      types = Collections.unmodifiableSet(new TreeSet<>(types));
    }

    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Field(change.apply(endpoint), change.apply(path), types);
    }
  }

  /** The WebSocket at this path brings more messages than this. */
  record Hears(String socket, long messages) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Hears(change.apply(socket), messages);
    }
  }

  /** The page's metric stays under this. */
  record Vital(Metric metric, double limit) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return this;
    }
  }

  /** The page's documents, scripts, styles, fonts and images are fewer bytes than this. */
  record Weighs(long bytes) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return this;
    }
  }

  /** Fewer elements with this tag than this break an axe-core rule. */
  record Accessible(String rule, String tag, int elements) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Accessible(rule, change.apply(tag), elements);
    }
  }

  /** No line of that kind has a match of a regular expression, in any letter case. */
  record Never(Traffic kind, String pattern) implements Claim {
    @Override
    public Claim map(UnaryOperator<String> change) {
      return new Never(kind, change.apply(pattern));
    }
  }

  /** The kinds of line that a test can search. */
  enum Traffic {
    /** The URL of a request or WebSocket. */
    URL,
    /** The last page's response headers, as {@code name: value} with a line for each. */
    HEADERS,
    /** A {@code Set-Cookie} header. */
    COOKIE,
    /** The body of an API's reply. */
    REPLY,
    /** The address of a script on the page that has no integrity hash. */
    UNVERIFIED_SCRIPT
  }
}
