import dev.wayfare.api.*;
import java.util.*;

/** A page with several speakers, then a long one under the same id, then one with a single speaker. */
@org.pf4j.Extension
public class Quarrel implements GamePlugin {
    public record Part(int number) {}

    private static final DialogKey<Part> PAGE = new DialogKey<>("quarrel", Part.class);
    private static final Speaker WREN = new Speaker(Text.verbatim("Wren"), "tall.svg");
    private static final Speaker TOM = new Speaker(Text.verbatim("Old Tom"), "wide.svg");
    private static final Speaker VOICE = new Speaker(Text.verbatim("<b>A voice</b>"), null);

    @Override
    public void init(Setup setup) {
        setup.dialog(PAGE, (view, part) -> Dialog.saying(Speech.join(lines(part.number())))
                .choice("on", Text.verbatim("Go on"), world -> {
                    if (part.number() < 3) {
                        world.open(PAGE, new Part(part.number() + 1));
                    }
                }));
        setup.on("start", (world, event) -> world.open(PAGE, new Part(1)));
    }

    private static List<Speech> lines(int part) {
        if (part == 1) {
            return List.of(
                    line(WREN, "Twenty to cross."),
                    new Speech(WREN, Text.of("quarrel.firm")),
                    line(null, "The river runs high, and the rope creaks on its post."),
                    line(TOM, "It was ten when I last came this way, and the boat had a bottom to it then, and you had manners, and a hat."),
                    line(VOICE, "<img src=x> Pay the woman."));
        }
        List<Speech> lines = new ArrayList<>();
        for (int i = 1; i <= 30; i++) {
            lines.add(line(part == 2 && i % 2 == 0 ? TOM : WREN, "Offer " + i + " of part " + part + "."));
        }
        return lines;
    }

    private static Speech line(Speaker speaker, String words) {
        return new Speech(speaker, Text.verbatim(words));
    }
}
