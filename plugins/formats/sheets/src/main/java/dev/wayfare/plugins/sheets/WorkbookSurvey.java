package dev.wayfare.plugins.sheets;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Looks through a workbook before the reader does, which trusts the sizes, addresses and indexes in it. It unzips and
 * parses with the reader's own libraries, so that both see the same.
 */
final class WorkbookSurvey {
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[1-9]\\d{0,6}");
    private static final int LONGEST_NUMBER = 400;
    private static final long MOST_WORK = 500_000_000;

    /** Where a formula has an empty result that is not a text, in any sheet. The reader does not tell the two apart. */
    private final Set<String> withoutResult = new HashSet<>();

    private boolean styles;
    private long sheets;
    private long strings;
    private long highestString = -1;

    /** About how many steps the costliest part takes the reader. */
    private long work;

    private WorkbookSurvey() {}

    static WorkbookSurvey of(byte[] bytes, Allowance allowance) throws IOException {
        WorkbookSurvey survey = new WorkbookSurvey();
        XMLInputFactory xml = new InputFactoryImpl();
        xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
                    throw new IOException("no spreadsheet packs a part in this way");
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] part = in.readNBytes(Allowance.FILE_BYTES + 1);
                    allowance.unpacked(part.length);
                    survey.new Part().read(xml, part);
                }
            }
        }
        if (survey.highestString >= survey.strings) {
            throw new IOException("a cell names a text that is not there");
        } else if ((double) survey.work * (double) survey.sheets > MOST_WORK) {
            throw new Unreadable(
                    "this is too large to read. Delete the rows, columns and sheets that are not in use, or split it");
        }
        return survey;
    }

    boolean hasStyles() {
        return styles;
    }

    boolean lacksResult(String address) {
        return withoutResult.contains(address);
    }

    /** One file in the zip. */
    private final class Part {
        private long rows;
        private long cells;
        private long column;
        private long widest;
        private long arrays;
        private long longestShared;
        private long sharing;
        private String address = "";
        private String type = "";

        void read(XMLInputFactory xml, byte[] bytes) throws IOException {
            try {
                XMLStreamReader reader = xml.createXMLStreamReader(new ByteArrayInputStream(bytes));
                while (reader.hasNext()) {
                    int event = reader.next();
                    if (event == XMLStreamConstants.DTD) {
                        throw new Unreadable(
                                "this has an XML document type, which no spreadsheet writes. It is not read");
                    } else if (event == XMLStreamConstants.START_ELEMENT) {
                        element(reader);
                    }
                }
            } catch (XMLStreamException notXml) {
                // A picture ends here, and so does a part at which the reader will fail in the same place.
                if (cells > 0) {
                    throw new IOException(notXml);
                }
            }
            work = Math.max(work, bytes.length + 8 * (rows * widest + cells * arrays + sharing * longestShared));
        }

        private void element(XMLStreamReader reader) throws XMLStreamException, IOException {
            switch (reader.getLocalName()) {
                case "styleSheet" -> styles = true;
                case "sheet" -> sheets++;
                case "si" -> strings++;
                case "row" -> {
                    rows++;
                    column = 0;
                }
                case "c" -> cell(reader);
                case "f" -> formula(reader);
                case "v" -> value(reader);
                default -> {}
            }
        }

        private void cell(XMLStreamReader reader) throws IOException {
            address = Objects.toString(reader.getAttributeValue(null, "r"), "");
            type = Objects.toString(reader.getAttributeValue(null, "t"), "n");
            if (rows == 0) {
                return;
            } else if (!address.isEmpty() && !ADDRESS.matcher(address).matches()) {
                throw new IOException("a cell lies outside any sheet");
            }
            cells++;
            column = address.isEmpty() ? column + 1 : new CellAddress(address).getColumn() + 1;
            widest = Math.max(widest, column);
        }

        private void formula(XMLStreamReader reader) throws XMLStreamException {
            String kind = reader.getAttributeValue(null, "t");
            if ("array".equals(kind)) {
                arrays++;
            } else if ("shared".equals(kind)) {
                sharing++;
                longestShared = Math.max(longestShared, reader.getElementText().length());
            }
        }

        private void value(XMLStreamReader reader) throws XMLStreamException, IOException {
            if (cells == 0) {
                return;
            }
            String value = reader.getElementText();
            if (value.isEmpty() && type.equals("n")) {
                withoutResult.add(address);
            } else if (!value.isEmpty() && type.equals("s")) {
                highestString = Math.max(highestString, Integer.parseInt(value));
            } else if (value.length() > LONGEST_NUMBER && type.equals("n")) {
                throw new IOException("a number is longer than any spreadsheet's");
            }
        }
    }
}
