package dev.gasoline.browser;

/** A device to imitate. All but the desktop have a touch screen and a mobile user agent. */
public enum Device {
  /** 1280 by 720, with a mouse. */
  DESKTOP(Viewport.DESKTOP, 1),
  /** An Android phone of 390 by 844. */
  PHONE(Viewport.PHONE, 3),
  /** An Android tablet of 800 by 1280. */
  TABLET(new Viewport(800, 1280), 2),
  /** 375 by 667. */
  IPHONE_SE(new Viewport(375, 667), 2),
  /** 393 by 852. */
  IPHONE_15(new Viewport(393, 852), 3),
  /** 412 by 915. */
  PIXEL_7(new Viewport(412, 915), 2.625),
  /** 820 by 1180. */
  IPAD(new Viewport(820, 1180), 2);

  private final int width;
  private final int height;
  private final double pixelRatio;

  Device(Viewport viewport, double pixelRatio) {
    width = viewport.width();
    height = viewport.height();
    this.pixelRatio = pixelRatio;
  }

  /**
   * Reads a name such as {@code phone}, {@code iphone_15} or {@code iPhone 15}.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  public static Device parse(String name) {
    return Emulation.named(Device.class, name, "a device");
  }

  /** The size of its screen in CSS pixels. */
  public Viewport viewport() {
    return new Viewport(width, height);
  }

  /** Its {@code devicePixelRatio}. */
  public double pixelRatio() {
    return pixelRatio;
  }
}
