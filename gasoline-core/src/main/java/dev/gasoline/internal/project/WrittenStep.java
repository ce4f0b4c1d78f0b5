package dev.gasoline.internal.project;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.internal.plan.TemplateText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step as files have it, such as {@code {"fill": "Email", "with": "qa@example.com"}}. */
record WrittenStep(
    @Nullable PagePath open,
    @Nullable Words fill,
    @Nullable Words click,
    @Nullable Words doubleClick,
    @Nullable Words submit,
    @Nullable KeyName press,
    @Nullable Words drag,
    @Nullable Words upload,
    @Nullable Words waitFor,
    @Nullable Words expect,
    @Nullable ProjectPath file,
    @Nullable Words in,
    @Nullable Words near,
    @Nullable Words to,
    @Nullable Template with) {
  static final int MAX_STEPS = 200;
  static final int MAX_WORDS = 200;

  /** Text that a page shows. */
  record Words(String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Words {
      if (text.isBlank() || text.length() > MAX_WORDS) {
        throw new IllegalArgumentException(
            "give from 1 to " + MAX_WORDS + " characters of text that the page shows.");
      }
      text = text.strip();
    }
  }

  record PagePath(String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    PagePath {
      text = text.strip();
      if (!text.matches("/(?![/\\\\])\\P{Cntrl}{0,1999}")) {
        throw new IllegalArgumentException(
            "\"" + Text.clip(text, 100) + "\" is not a path. Write it like /login.");
      }
    }
  }

  record KeyName(String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    KeyName {
      text = text.strip();
      if (!text.matches("(\\w+\\+){0,4}(\\w{1,20}|\\p{Graph})")) {
        throw new IllegalArgumentException(
            "\"" + Text.clip(text, 100) + "\" is not a key. Write it like Escape or Control+s.");
      }
    }
  }

  record ProjectPath(String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    ProjectPath {
      text = UploadPaths.checked(text);
    }
  }

  /** Text that may name environment variables. */
  record Template(String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Template {
      text = new TemplateText(text).template();
    }

    TemplateText value() {
      return new TemplateText(text);
    }
  }

  WrittenStep {
    requireTogether(
        fill, with, "fill and with", "{\"fill\": \"Password\", \"with\": \"${PASSWORD}\"}");
    requireTogether(drag, to, "drag and to", "{\"drag\": \"Sow beans\", \"to\": \"Done\"}");
    requireTogether(
        upload, file, "upload and file", "{\"upload\": \"Photo\", \"file\": \"test/a.png\"}");
    if (Stream.of(open, fill, click, doubleClick, submit, press, drag, upload, waitFor, expect)
            .filter(Objects::nonNull)
            .count()
        != 1) {
      throw new IllegalArgumentException(
          "a step takes exactly one of open, fill, click, double_click, submit, press, drag,"
              + " upload, wait_for, expect.");
    } else if (in != null && press == null) {
      throw new IllegalArgumentException("in goes only with press.");
    } else if (near != null && (open != null || waitFor != null || expect != null)) {
      throw new IllegalArgumentException("near does not go with open, wait_for or expect.");
    }
  }

  private static void requireTogether(
      @Nullable Object action, @Nullable Object detail, String keys, String example) {
    if ((action == null) != (detail == null)) {
      throw new IllegalArgumentException(keys + " go together, as in " + example + ".");
    }
  }

  /** The steps under this key. */
  static List<Instruction> instructions(String key, List<WrittenStep> steps) {
    if (steps.size() > MAX_STEPS) {
      throw new IllegalArgumentException(
          key + " has " + steps.size() + " steps; the limit is " + MAX_STEPS + ".");
    }
    return steps.stream().map(WrittenStep::instruction).toList();
  }

  private Instruction instruction() {
    if (open != null) {
      return new Instruction.Open(open.text());
    } else if (fill != null && with != null) {
      return new Instruction.Fill(target(fill), with.value());
    } else if (click != null) {
      return new Instruction.Click(target(click), false);
    } else if (doubleClick != null) {
      return new Instruction.Click(target(doubleClick), true);
    } else if (submit != null) {
      return new Instruction.Submit(target(submit));
    } else if (press != null) {
      return new Instruction.Press(press.text(), in == null ? null : target(in));
    } else if (drag != null && to != null) {
      return new Instruction.Drag(target(drag), to.text());
    } else if (upload != null && file != null) {
      return new Instruction.Upload(target(upload), file.text());
    }
    return new Instruction.WaitFor(
        Objects.requireNonNull(expect == null ? waitFor : expect).text());
  }

  private StepTarget target(Words name) {
    return new StepTarget(name.text(), near == null ? "" : near.text());
  }

  /** The steps as a file has them, with the keys of each in order. */
  static JsonNode write(List<Instruction> steps) {
    return Json.tree(steps.stream().map(step -> new TreeMap<>(fieldsOf(step))).toList());
  }

  private static Map<String, String> fieldsOf(Instruction step) {
    if (step instanceof Instruction.Open open) {
      return Map.of("open", open.path());
    } else if (step instanceof Instruction.Fill fill) {
      return withTarget("fill", fill.field(), Map.of("with", fill.value().template()));
    } else if (step instanceof Instruction.Click click) {
      return withTarget(click.twice() ? "double_click" : "click", click.control(), Map.of());
    } else if (step instanceof Instruction.Submit submit) {
      return withTarget("submit", submit.field(), Map.of());
    } else if (step instanceof Instruction.Press press) {
      Map<String, String> key = Map.of("press", press.key());
      return press.in() == null ? key : withTarget("in", press.in(), key);
    } else if (step instanceof Instruction.Drag drag) {
      return withTarget("drag", drag.item(), Map.of("to", drag.to()));
    } else if (step instanceof Instruction.Upload upload) {
      return withTarget("upload", upload.field(), Map.of("file", upload.file()));
    }
    return Map.of("expect", ((Instruction.WaitFor) step).text());
  }

  private static Map<String, String> withTarget(
      String key, StepTarget target, Map<String, String> others) {
    Map<String, String> fields = new HashMap<>(others);
    fields.put(key, target.word());
    if (!target.near().isEmpty()) {
      fields.put("near", target.near());
    }
    return fields;
  }
}
