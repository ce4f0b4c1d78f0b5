package dev.gasoline.internal.tools;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Overflow;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.redact.Redactor;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Redacts what is read straight from a page, which has not been through the recorder. For a call
 * that is not masked, it leaves texts, addresses, outlines, elements and the results of scripts as
 * they are.
 */
public final class PageText {
  private static final int MAX_TEXT = 1000;
  private static final int MAX_URL = 2048;
  private static final Set<String> ADDRESSES = Set.of("href", "src", "action", "formaction");
  private static final Set<String> CONTENTS = Set.of("value", "content");
  private static final Set<String> FIELD_ROLES =
      Set.of("textbox", "searchbox", "combobox", "spinbutton");

  /** A node's indent, role, quoted name, states, and its link target, value or text. */
  private static final Pattern NODE =
      Pattern.compile(
          "( *- )([\\w-]+)(?: \"((?:[^\"\\\\]++|\\\\.)*+)\")?((?: \\[[\\w=]++])*+(?:: )?)(.*)",
          Pattern.DOTALL);

  private final Redactor redactor;
  private final boolean masked;

  /** Redacts as this call's workspace does. */
  public PageText(Call call) {
    redactor = call.workspace().redactor();
    masked = call.isMasked();
  }

  /** A text, cut only after it was redacted, since half a secret is not recognised. */
  public String text(String text) {
    return text(text, MAX_TEXT);
  }

  /** The same, with a limit of its own. */
  public String text(String text, int limit) {
    return masked ? Text.clip(redactor.pageText(text), limit) : text;
  }

  /** An address. */
  public String url(String url) {
    return masked ? Text.clip(redactor.url(url), MAX_URL) : url;
  }

  /** What a script returned. */
  public JsonNode result(JsonNode value) {
    if (!masked) {
      return value;
    } else if (value.isTextual()) {
      return TextNode.valueOf(redactor.value(redactor.body("", value.asText())));
    }
    String text = redactor.body("application/json", value.toString());
    JsonNode parsed = Json.parseOrMissing(text);
    return parsed.isMissingNode() ? TextNode.valueOf(text) : parsed;
  }

  /** A line of an outline, in parts, or a label such as "Password:" would mask the ref after it. */
  public String outlineLine(String line) {
    Matcher node = NODE.matcher(line);
    if (!masked || !node.matches()) {
      return text(line, Integer.MAX_VALUE);
    }
    String name = node.group(3);
    String content = node.group(5);
    return node.group(1)
        + redactor.pageText(node.group(2))
        + (name == null ? "" : " \"" + redactor.pageText(name) + "\"")
        + node.group(4)
        + (FIELD_ROLES.contains(node.group(2))
            ? redactor.field("", requireNonNullElse(name, ""), content)
            : redactor.pageText(content));
  }

  /** A tab's id, URL and title. */
  public ObjectNode tab(TabInfo tab) {
    return Json.object()
        .put("tab_id", tab.id())
        .put("url", url(tab.url()))
        .put("title", text(tab.title()))
        .put("active", tab.active());
  }

  /** An element. The value of a field or meta tag is also judged by that one's name. */
  public Element element(Element raw) {
    if (!masked) {
      return raw;
    }
    String field = raw.attributes().getOrDefault("name", raw.attributes().getOrDefault("id", ""));
    String label = FIELD_ROLES.contains(raw.role()) ? raw.name() : "";
    UnaryOperator<String> content = value -> redactor.field(field, label, value);
    return new Element(
        raw.ref(),
        text(raw.tag()),
        text(raw.role()),
        text(raw.name()),
        text(raw.text(), ElementQuery.MAX_WHOLE),
        raw.value() == null ? null : content.apply(raw.value()),
        raw.selected() == null ? null : raw.selected().stream().map(content).toList(),
        raw.states(),
        redacted(
            raw.attributes(),
            (name, value) ->
                ADDRESSES.contains(name)
                    ? redactor.url(value)
                    : CONTENTS.contains(name)
                        ? content.apply(value)
                        : redactor.header(name, value)),
        raw.visible(),
        raw.bounds(),
        raw.overflow() == null ? null : overflow(raw.overflow()),
        redacted(raw.styles(), redactor::header));
  }

  private Map<String, String> redacted(Map<String, String> raw, BinaryOperator<String> redact) {
    Map<String, String> values = new LinkedHashMap<>();
    raw.forEach((name, value) -> values.put(text(name), redact.apply(name, value)));
    return values;
  }

  private Overflow overflow(Overflow raw) {
    return new Overflow(
        raw.pastViewportLeft(),
        raw.pastViewportRight(),
        raw.clippedBy() == null ? null : text(raw.clippedBy()),
        raw.contentWiderBy(),
        raw.contentTallerBy(),
        raw.widestContent() == null ? null : text(raw.widestContent()));
  }
}
