package dev.gasoline.browser;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a browser's window, in CSS pixels.
 *
 * @param width from 200 to 4000
 * @param height from 200 to 4000
 */
public record Viewport(int width, int height) {
  /** The shortest side. */
  public static final int MIN = 200;

  /** The longest side. */
  public static final int MAX = 4000;

  private static final int MAX_IN_A_CHECK = 5;
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9}) *[x×] *(\\d{1,9})");

  /** 1280 by 720. */
  public static final Viewport DESKTOP = new Viewport(1280, 720);

  /** 390 by 844. */
  public static final Viewport PHONE = new Viewport(390, 844);

  /** Checks the ranges. */
  public Viewport {
    if (Math.min(width, height) < MIN || Math.max(width, height) > MAX) {
      throw new IllegalArgumentException(
          "The viewport is "
              + width
              + "x"
              + height
              + "; give a width and a height from "
              + MIN
              + " to "
              + MAX
              + ".");
    }
  }

  /**
   * Reads {@code 390x844}, {@code desktop} or {@code phone}, in any letter case.
   *
   * @throws IllegalArgumentException if it is none of these, or is out of range
   */
  public static Viewport parse(String text) {
    String given = text.strip().toLowerCase(Locale.ROOT);
    Matcher size = SIZE.matcher(given);
    if (size.matches()) {
      return new Viewport(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
    return switch (given) {
      case "desktop" -> DESKTOP;
      case "phone" -> PHONE;
      default ->
          throw new IllegalArgumentException(
              "\""
                  + Text.clip(text, 60)
                  + "\" is not a viewport. Give desktop, phone, or a width and a height like 390x844.");
    };
  }

  /**
   * The sizes of one check, each once.
   *
   * @throws IllegalArgumentException unless there are 1 to 5
   */
  public static List<Viewport> checked(List<Viewport> sizes) {
    if (sizes.isEmpty() || sizes.size() > MAX_IN_A_CHECK) {
      throw new IllegalArgumentException(
          "There are " + sizes.size() + " viewports; give from 1 to " + MAX_IN_A_CHECK + ".");
    }
    return sizes.stream().distinct().toList();
  }

  /** Such as {@code 390x844}. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
