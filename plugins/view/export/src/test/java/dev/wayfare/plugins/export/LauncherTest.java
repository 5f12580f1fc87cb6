package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
    Wasteland Caravan;      Wasteland Caravan
    Rift: What Now?;        Rift What Now
    ../a\\b|"c" %d% $e;     a b c d e
    --Tom's Day, Part 2...; Tom's Day, Part 2
    Путь 飞升;              Путь 飞升
    nul;                    nul game
    """)
    void aTitleBecomesANameThatEverySystemCanHold(String title, String name) {
        assertThat(LauncherName.tidy(title)).isEqualTo(name);
    }

    @Test
    void aLongTitleIsCutBetweenCharactersAndTheIdStandsInForAnEmptyOne() {
        assertThat(LauncherName.tidy("𠮷".repeat(99))).isEqualTo("𠮷".repeat(60));
        assertThat(LauncherName.of("???", "my.tale")).isEqualTo("my tale");
    }

    @Test
    void theIconsOfWindowsAndMacOsHoldTheMiddleOfThePictureWhereTheirHeadersSay() throws IOException {
        BufferedImage wide = new BufferedImage(3, 1, BufferedImage.TYPE_INT_RGB);
        wide.setRGB(1, 0, 0x00ff00);
        LauncherIcon icon = new LauncherIcon(wide);

        ByteBuffer ico = ByteBuffer.wrap(icon.ico()).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(ico.array()).startsWith(0, 0, 1, 0, 1, 0, 0, 0).hasSize(ico.getInt(14) + ico.getInt(18));
        isGreenSquare(ico.array(), ico.getInt(18), 256);

        ByteBuffer icns = ByteBuffer.wrap(icon.icns());
        assertThat(new String(icns.array(), 0, 12, US_ASCII)).startsWith("icns").endsWith("ic09");
        assertThat(icns.array()).hasSize(icns.getInt(4)).hasSize(8 + icns.getInt(12));
        isGreenSquare(icns.array(), 16, 512);
    }

    private static void isGreenSquare(byte[] file, int start, int size) throws IOException {
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(file, start, file.length - start));
        assertThat(picture.getWidth()).isEqualTo(picture.getHeight()).isEqualTo(size);
        assertThat(picture.getRGB(0, 0)).isEqualTo(0xff00ff00);
    }
}
