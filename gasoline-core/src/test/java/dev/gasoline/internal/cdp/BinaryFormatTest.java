package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.BinaryFormat;
import dev.gasoline.capture.Body;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFormatTest {

  @ParameterizedTest
  @CsvSource({
    "82a7636f6d70616374c3a6736368656d6100, '', MESSAGEPACK",
    "96cb3ff0000000000000ca3f800000cd0100d0ffc40201ffd6ff00000001, '', MESSAGEPACK",
    "dc0002d90161de0001a16bc7010500, '', MESSAGEPACK",
    "a26869, application/x-msgpack, MESSAGEPACK",
    "089601, '', PROTOBUF",
    "080112026869, text/plain, PROTOBUF",
    "0d0000803f110000000000000000, '', PROTOBUF",
    "2841, application/x-protobuf, PROTOBUF",
    "a26161016162820203, '', CBOR",
    "bf61610161629f0203ffff, '', CBOR",
    "d9d9f7c11a514b67b0, '', CBOR",
    "81818100, application/CBOR, CBOR",
  })
  void labelsABodyAndKeepsNoneOfIt(String hex, String type, BinaryFormat format) {
    byte[] bytes = HexFormat.of().parseHex(hex);

    assertThat(BodyReader.read(bytes, type, 1)).isEqualTo(Body.binary(1, bytes.length, format));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "89504e470d0a1a0a0000000d",
        "ffd8ffe000104a464946",
        "000000",
        "0800",
        "82a7636f6d70616374c3",
        "81a2696407ff",
        "91c1c1",
        "ddffffffff00",
        "9bffffffffffffffff",
        "0affffffffffffffffff01",
        "bf6161"
      })
  void labelsNothingThatIsCutShortOverlongOrOfAnotherKind(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex);

    assertThat(BodyReader.read(bytes, "", 1)).isEqualTo(Body.binary(1, bytes.length, null));
  }

  @Test
  void textStaysTextThoughItWouldParseOrIsDeclaredOtherwise() {
    assertThat(BodyReader.read("hihi".getBytes(UTF_8), "", 0).text()).isEqualTo("hihi");
    assertThat(BodyReader.read("{\"error\":1}".getBytes(UTF_8), "application/x-protobuf", 0).text())
        .isEqualTo("{\"error\":1}");
    assertThat(BodyReader.read(new byte[0], "application/x-protobuf", 0).text()).isEmpty();
  }

  @Test
  void deepNestingOverflowsNoStack() {
    byte[] bytes = new byte[BodyReader.MAX_BYTES];
    Arrays.fill(bytes, (byte) 0x9f);

    assertThat(BinarySniffer.guess(bytes)).isEmpty();
  }

  @Test
  void randomBytesAreRarelyLabelled() {
    Random random = new Random(1);
    long labelled =
        IntStream.range(0, 10_000)
            .filter(
                i -> {
                  byte[] bytes = new byte[32];
                  random.nextBytes(bytes);
                  return BinarySniffer.guess(bytes).isPresent();
                })
            .count();

    assertThat(labelled).isLessThan(100);
  }
}
