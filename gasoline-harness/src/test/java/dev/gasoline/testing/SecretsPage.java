package dev.gasoline.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;

/** A page whose secrets are red and whose ordinary text is green, so that pixels can be counted. */
public final class SecretsPage {
  private static final String KEY = "sk_live_" + "q7Zk2Lm9Xw4Rt8Bn";

  /** What a frame needs to show one secret. */
  public static final String FRAME =
      """
      <style>
        body { font: bold 18px sans-serif; color: #0c0; margin: 4px }
        p { margin: 4px 0 } ::selection, b, input, textarea, select { color: red; font: inherit }
      </style>
      <p>Key <b>KEY</b> is yours</p>
      """
          .replace("KEY", KEY);

  /** Says all that a screenshot could have left changed. */
  public static final String STATE =
      """
      JSON.stringify([document.documentElement.outerHTML, document.getAnimations().length,
        document.adoptedStyleSheets.length, host.shadowRoot.adoptedStyleSheets.length,
        CSS.highlights.size, getSelection().type, scrollY])
      """;

  private SecretsPage() {}

  /**
   * Every kind of secret, with one that the user named, and frames at these two URLs. The page
   * counts in {@code mutations} how often its nodes have changed since it loaded.
   */
  public static String body(String named, String ownFrame, String foreignFrame) {
    return FRAME
        + """
        <p>Named <b>NAMED</b>, split <b>sk_live_<i>q7Zk2Lm9</i>Xw4Rt8Bn</b>, and after a word<b>KEY</b></p>
        <p>Open /reset-password/<b>rst0a1b2c3d4e5f60718293</b> with Bearer
              <b>q7Zk2Lm9Xw4Rt8Bn</b></p>
        <table><tr><td>Client secret:<td><b>q7Zk2Lm9Xw4R</b></table>
        <p><label>API token <input value=plainwords></label> <input type=password value=swordfish>
          <input value=KEY style="background: none !important"> <input value=Ordinary style=color:#0c0></p>
        <p><textarea rows=1>KEY</textarea> <select><option>KEY</select></p>
        <p style="width: 150px; overflow: hidden; text-overflow: ellipsis"><b>KEY</b></p>
        <p><b style="text-shadow: 0 14px red">KEY</b> <b id=chosen>KEY</b> <b style=user-select:none>KEY</b></p>
        <svg width=400 height=24><text y=18 fill=red>KEY</text></svg>
        <div id=host style=color:red>KEY</div>
        <iframe height=40 width=400 src=OWN></iframe><iframe height=40 width=400 src=FOREIGN></iframe>
        <script>
          host.attachShadow({mode: 'open'}).innerHTML = '<slot></slot> <span>KEY</span>';
          getSelection().selectAllChildren(chosen);
          var mutations = 0;
          onload = () => new MutationObserver(() => mutations++).observe(document, {subtree: true, childList: true});
        </script>
        """
            .replace("KEY", KEY)
            .replace("NAMED", named)
            .replace("OWN", ownFrame)
            .replace("FOREIGN", foreignFrame);
  }

  /** A page that shows a new secret in every frame that it draws. */
  public static String restless() {
    return FRAME
        + """
        <p id=latest></p>
        <script>
          let count = 0;
          const draw = () => {
            latest.innerHTML = `<b>KEY${count++}</b>`;
            requestAnimationFrame(draw);
          };
          draw();
        </script>
        """
            .replace("KEY", KEY);
  }

  /** How many pixels of a Base64 image show a secret. */
  public static long red(String image) {
    return count(image, 16, 8);
  }

  /** How many show ordinary text. */
  public static long green(String image) {
    return count(image, 8, 16);
  }

  private static long count(String image, int strong, int weak) {
    try {
      BufferedImage it = ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image)));
      return Arrays.stream(it.getRGB(0, 0, it.getWidth(), it.getHeight(), null, 0, it.getWidth()))
          .filter(pixel -> ((pixel >> strong) & 0xff) - ((pixel >> weak) & 0xff) > 70)
          .count();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
