package dev.wayfare.gdx;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.badlogic.gdx.files.FileHandle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Two strokes of a town's bell, as a WAV file that is computed when it is read. */
final class Bell extends FileHandle {
    private static final int RATE = 22_050;
    private static final int SAMPLES = 2 * RATE;
    private static final int HEADER = 44;

    Bell() {
        super("bell.wav"); // libGDX picks its decoder by the name.
    }

    @Override
    public long length() {
        return HEADER + 2 * SAMPLES;
    }

    @Override
    public InputStream read() {
        ByteBuffer wav = ByteBuffer.allocate((int) length()).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(wav.capacity() - 8);
        wav.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        wav.putShort((short) 1).putShort((short) 1); // PCM, in one channel
        wav.putInt(RATE).putInt(2 * RATE).putShort((short) 2).putShort((short) 16);
        wav.put("data".getBytes(US_ASCII)).putInt(2 * SAMPLES);
        for (int i = 0; i < SAMPLES; i++) {
            double time = (double) i / RATE;
            wav.putShort((short) (9000 * (stroke(659, time) + stroke(523, time - 0.3))));
        }
        return new ByteArrayInputStream(wav.array());
    }

    /** A fading tone. The overtone is no whole multiple of it, which is what sounds like metal. */
    private static double stroke(double hertz, double time) {
        double phase = 2 * Math.PI * hertz * time;
        return time < 0 ? 0 : Math.exp(-4 * time) * (Math.sin(phase) + 0.4 * Math.sin(2.76 * phase));
    }
}
