package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Format;
import dev.wayfare.api.Mod;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A CSV file that a command writes, through the plugin that reads it back. */
record CsvExport(Path file, Format.Writer writer) {
    private static final String PLUGIN = "sheets";

    static CsvExport to(Path file, Catalog catalog) {
        if (file.toString().matches("(?is).*\\.(xlsx?|ods|tsv|json)")) {
            throw new IllegalArgumentException("--csv writes CSV, so give it a name that ends in .csv");
        }
        return catalog.extensions(Format.class).stream()
                .filter(format ->
                        format instanceof Format.Writer && format.endings().contains("csv"))
                .map(format -> new CsvExport(file, (Format.Writer) format))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("--csv needs the plugin " + PLUGIN + ", which is not installed"));
    }

    /** What the file holds now, or the empty string. */
    String earlier() throws IOException {
        try {
            return Files.isRegularFile(file) ? Files.readString(file) : "";
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("it is not in UTF-8", e);
        }
    }

    /** Writes the file, and keeps what it held as FILE.bak. */
    void write(String text) throws IOException {
        if (Files.isRegularFile(file)) {
            Files.copy(file, file.resolveSibling(file.getFileName() + ".bak"), StandardCopyOption.REPLACE_EXISTING);
        } else {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        }
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Says what was written, and where in a mod it would be read. */
    void report(Report report, Engine engine, String what, String place) {
        boolean readable =
                engine.mods().stream().anyMatch(mod -> mod.id().equals(PLUGIN) && mod.status() == Mod.Status.ACTIVE);
        report.field("file", file.toString());
        report.field("readable", readable);
        report.line("Wrote " + what + " to " + file + ". A mod can keep it as " + place
                + (readable
                        ? "."
                        : ", once " + engine.setting().id() + " lists \"" + PLUGIN
                                + "\" under \"plugins\" in its mod.json."));
    }
}
