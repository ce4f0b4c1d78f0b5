package dev.gasoline.internal.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The secrets that were given or learned, in each form that decoding a text would not reveal. */
final class KnownSecrets {
  static final int MAX_LEARNED = 256;

  private static final int MIN_LENGTH = 6;
  private static final int MAX_LENGTH = 8192;
  private static final int PREFIX = 4;
  private static final int MAX_PREFIXES = 64;

  /** One way to write a secret. */
  private record Form(String text, MatchRule rule) {}

  /** A learned secret, with what its field held on the way there, oldest first. */
  private record Learned(Set<Form> forms, List<String> prefixes) {}

  private final List<Form> given;
  private final Map<String, Learned> learned = new LinkedHashMap<>();
  private volatile @Nullable Index index;

  KnownSecrets(List<String> given) {
    this.given =
        given.stream()
            .map(String::strip)
            .filter(secret -> !secret.isEmpty())
            .flatMap(secret -> forms(secret, MatchRule.ofGiven(secret)).stream())
            .toList();
  }

  /** Adds a secret that was sent. A common word there is a placeholder, such as "anonymous". */
  synchronized void learn(String value) {
    String secret = value.strip();
    if (isLearnable(secret) && !MatchRule.isCommon(secret)) {
      add(secret, List.of());
    }
  }

  /** Adds what a field holds. It takes the place of the secrets that were only its start. */
  synchronized void learnTyped(String value) {
    String secret = value.strip();
    if (!isLearnable(secret)) {
      return;
    }
    Set<String> prefixes = new LinkedHashSet<>();
    for (String earlier : List.copyOf(learned.keySet())) {
      if (secret.startsWith(earlier)) {
        prefixes.addAll(requireNonNull(learned.remove(earlier)).prefixes());
        prefixes.add(earlier);
      }
    }
    prefixes.remove(secret);
    add(secret, prefixes.stream().skip(Math.max(0, prefixes.size() - MAX_PREFIXES)).toList());
  }

  private static boolean isLearnable(String secret) {
    return secret.length() >= MIN_LENGTH
        && secret.length() <= MAX_LENGTH
        && !secret.equals("[object Object]")
        && !secret.contains(Text.MASK)
        && !Values.isStatus(secret);
  }

  /** Past the bound, the secret that was seen longest ago makes room. */
  private void add(String secret, List<String> prefixes) {
    Learned entry = learned.remove(secret);
    if (entry == null) {
      Set<Form> forms = forms(secret, MatchRule.ofLearned(secret));
      prefixes.forEach(prefix -> forms.add(new Form(prefix, MatchRule.ofPrefix(prefix))));
      entry = new Learned(forms, prefixes);
      index = null;
    }
    learned.put(secret, entry);
    if (learned.size() > MAX_LEARNED) {
      learned.remove(learned.keySet().iterator().next());
    }
  }

  void find(String text, TextKind kind, Marks marks) {
    index().find(text, kind, marks);
  }

  /** Whether a value is a secret and nothing else. */
  boolean contains(String value) {
    return index().texts.contains(value.strip());
  }

  private Index index() {
    Index current = index;
    return current == null ? rebuild() : current;
  }

  private synchronized Index rebuild() {
    Index current = index;
    if (current == null) {
      Set<Form> forms = new HashSet<>(given);
      learned.values().forEach(secret -> forms.addAll(secret.forms()));
      current = new Index(forms);
      index = current;
    }
    return current;
  }

  private static Set<Form> forms(String secret, MatchRule rule) {
    String escaped =
        secret
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    Set<Form> forms = new HashSet<>();
    for (String text : List.of(secret, secret.replace(' ', '+'), escaped)) {
      forms.add(new Form(text, rule));
    }
    if (secret.length() < MIN_LENGTH) {
      return forms;
    }
    byte[] bytes = secret.getBytes(UTF_8);
    // Inside longer Base64 a secret starts at one of three offsets, and shares its edge characters.
    for (int offset = 0; offset < 3; offset++) {
      byte[] shifted = new byte[offset + bytes.length];
      System.arraycopy(bytes, 0, shifted, offset, bytes.length);
      String encoded = Base64.getEncoder().encodeToString(shifted);
      int start = (offset * 8 + 5) / 6;
      int bits = shifted.length * 8;
      for (int end : new int[] {bits / 6, (bits + 5) / 6, encoded.length()}) {
        String form = encoded.substring(start, end);
        forms.add(new Form(form, MatchRule.ANYWHERE));
        forms.add(new Form(form.replace('+', '-').replace('/', '_'), MatchRule.ANYWHERE));
      }
    }
    return forms;
  }

  /** Forms filed by their first characters, so that one pass rules out nearly all of them. */
  private static final class Index {
    private final Set<String> texts = new HashSet<>();
    private final List<Form> tiny = new ArrayList<>();
    private final Map<Integer, List<Form>> buckets = new HashMap<>();
    private final boolean[] used = new boolean[1 << 16];

    Index(Set<Form> forms) {
      for (Form form : forms) {
        texts.add(form.text());
        if (form.text().length() < PREFIX) {
          tiny.add(form);
        } else {
          used[slot(form.text(), 0)] = true;
          buckets.computeIfAbsent(slot(form.text(), 0), slot -> new ArrayList<>()).add(form);
        }
      }
    }

    void find(String text, TextKind kind, Marks marks) {
      tiny.forEach(form -> markAll(text, kind, form, 0, marks));
      if (buckets.isEmpty()) {
        return;
      }
      Set<Integer> searched = new HashSet<>();
      for (int i = 0; i + PREFIX <= text.length(); i++) {
        int slot = slot(text, i);
        if (used[slot] && searched.add(slot)) {
          for (Form form : buckets.getOrDefault(slot, List.of())) {
            markAll(text, kind, form, i, marks);
            markCut(text, form.text(), marks);
          }
        }
      }
    }

    private static void markAll(String text, TextKind kind, Form form, int from, Marks marks) {
      int start = text.indexOf(form.text(), from);
      while (start >= 0) {
        int end = start + form.text().length();
        boolean secret = form.rule().accepts(new Occurrence(text, start, end), kind);
        if (secret) {
          marks.add(start, end);
        }
        start = text.indexOf(form.text(), secret ? end : start + 1);
      }
    }

    /** Marks the start of a secret before the ellipsis of a clipped text, but not "Loading…". */
    private static void markCut(String text, String form, Marks marks) {
      int end = text.length() - 1;
      if (text.charAt(end) != '…') {
        return;
      }
      for (int length = Math.min(form.length(), end); length >= MIN_LENGTH; length--) {
        if (text.regionMatches(end - length, form, 0, length)) {
          if (!MatchRule.isWords(form.substring(0, length))) {
            marks.add(end - length, end);
          }
          return;
        }
      }
    }

    private static int slot(String text, int start) {
      int hash = 0;
      for (int i = start; i < start + PREFIX; i++) {
        hash = hash * 131 + text.charAt(i);
      }
      return (hash * 0x9E3779B1) >>> 16;
    }
  }
}
