package dev.gasoline.internal.cdp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViteErrorTest {
  private static final String BASE = "http://localhost:5173/shop/";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'id': '/me/src/app/src/A.jsx', 'message': 'Failed:\\n\\nBad [ src/A.jsx:3:38 ]'}  | Failed: Bad [ src/A.jsx:3:38 ] at src/A.jsx:3:38
          {'id': '/me/src/A.jsx?x', 'message': '/me/src/A.jsx: Bad', 'loc': {'line': 4, 'column': 7}} | src/A.jsx: Bad at src/A.jsx:4:8
          {'id': 'C:/me/src/A.jsx', 'message': 'Bad', 'loc': {'file': 'C:\\\\me\\\\src\\\\A.jsx', 'line': 4}} | Bad at src/A.jsx:4:1
          {'id': '/me/src/parts/_b.scss', 'message': 'Bad', 'loc': {'line': 2, 'column': 0}} | Bad at src/parts/_b.scss:2:1
          {'id': '/me/my notes.js', 'message': 'Bad'}                                    | my notes.js: Bad
          {'id': '/other/b.js', 'message': 'Bad', 'loc': {'line': 1, 'column': 1}}        | Bad at /other/b.js:1:2
          {'message': 'No config', 'loc': {'line': 'x'}}                                 | No config
          """)
  void givesThePlaceInTheProject(String err, String trace) {
    ViteModules modules = new ViteModules(BASE + ViteModules.CLIENT);
    for (String url : new String[] {BASE + "src/A.jsx?t=1", BASE + "my%20notes.js"}) {
      modules.add(new ViteModules.Load(modules.fileAt(url).orElseThrow(), url, "1", 0));
    }

    ViteError read = ViteError.of(Json.parseOrMissing(err.replace('\'', '"')), modules);

    assertThat(read.error().trace()).isEqualToNormalizingWhitespace(trace);
  }
}
