package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.imageio.ImageIO;

/** A game's picture in the forms that systems take for a program's icon. The middle square of it is used. */
record LauncherIcon(BufferedImage picture) {
    /** From {@code icon.png}, or else the cover. A JDK draws no SVG, so a game may have none. */
    static Optional<LauncherIcon> of(Bundle bundle) {
        Optional<byte[]> own = bundle.launch().catalog().asset(bundle.id(), "icon.png");
        if (own.isPresent()) {
            return Optional.of(read(own.get())
                    .orElseThrow(() -> new ProblemException(Problem.error(
                            bundle.id(),
                            "assets/icon.png",
                            "this cannot be read as a picture. Save it again as PNG"))));
        }
        return Optional.ofNullable(bundle.engine().setting().image())
                .flatMap(cover -> bundle.launch().catalog().asset(bundle.id(), cover))
                .flatMap(LauncherIcon::read);
    }

    private static Optional<LauncherIcon> read(byte[] file) {
        try {
            return Optional.ofNullable(ImageIO.read(new ByteArrayInputStream(file)))
                    .map(LauncherIcon::new);
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    byte[] png(int size) throws IOException {
        int side = Math.min(picture.getWidth(), picture.getHeight());
        BufferedImage middle =
                picture.getSubimage((picture.getWidth() - side) / 2, (picture.getHeight() - side) / 2, side, side);
        BufferedImage scaled = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = scaled.createGraphics();
        canvas.drawImage(middle.getScaledInstance(size, size, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        canvas.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(scaled, "png", bytes);
        return bytes.toByteArray();
    }

    /** For Windows: a directory of one entry, whose size of 0 stands for 256, and then its PNG. */
    byte[] ico() throws IOException {
        byte[] png = png(256);
        int header = 22;
        ByteBuffer file = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) 1);
        file.putInt(0).putShort((short) 1).putShort((short) 32);
        return file.putInt(png.length).putInt(header).put(png).array();
    }

    /** For macOS: one element of the type for 512 pixels. Each length counts its own eight bytes of header. */
    byte[] icns() throws IOException {
        byte[] png = png(512);
        ByteBuffer file = ByteBuffer.allocate(16 + png.length);
        file.put("icns".getBytes(US_ASCII)).putInt(16 + png.length);
        file.put("ic09".getBytes(US_ASCII)).putInt(8 + png.length);
        return file.put(png).array();
    }
}
