import dev.wayfare.api.Format;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pf4j.Extension;

@Extension
public final class Prices implements Format {
    @Override
    public Set<String> endings() {
        return Set.of("prices");
    }

    @Override
    public void read(Reading reading) {
        for (Format.File file : reading.files()) {
            Map<String, Item> values = new LinkedHashMap<>();
            Matcher line = Pattern.compile("(?m)^(\\w+) costs (.+)").matcher(file.text().orElse(""));
            while (line.find()) {
                Place at = file.at(line.start(2), line.group(2).length());
                values.put(line.group(1), new Item(line.group(2), at));
            }
            reading.content("values", new Item(values, file.whole()));
        }
    }
}
