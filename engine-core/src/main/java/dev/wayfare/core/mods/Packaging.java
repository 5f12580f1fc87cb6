package dev.wayfare.core.mods;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Spot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells what mods one jar, zip or folder holds, in any of the ways that they are packed. It throws a {@link Mistake}. */
final class Packaging {
    private static final int WRAPPERS = 2;
    private static final String NO_CODE =
            "this holds classes or jars, but a folder or a zip runs no code. Pack the classes, with their "
                    + "libraries unpacked beside them and the descriptor at the root, into one jar: jar cf NAME.jar -C classes .";

    /** What its owner should hear of a folder that gives no mod. */
    @Nullable
    String remark;

    private final String file;
    private final boolean folder;
    private final boolean addOn;
    private final Found.Code code;
    private final Spot whole;

    Packaging(String file, boolean folder, boolean addOn, Found.Code code, Spot whole) {
        this.file = file;
        this.folder = folder;
        this.addOn = addOn;
        this.code = code;
        this.whole = whole;
    }

    List<Found> mods(ModFiles root) throws IOException {
        List<ModFiles> bundled = code == Found.Code.NONE ? List.of() : BundledFiles.within(root);
        if (bundled.isEmpty()) {
            return one(root).stream().toList();
        } else if (bundled.size() > 1 && code == Found.Code.JAR) {
            throw whole.mistake(
                    "this jar holds several mods, as a host's does. Put each mod's own jar into the folder");
        }
        List<Found> mods = new ArrayList<>();
        for (ModFiles files : bundled) {
            one(files).ifPresent(mods::add);
        }
        // A host's own setting may be at the root. The manifest and the index there are whichever the packing kept.
        if (code == Found.Code.CLASS_PATH && descriptorIn(root).isPresent()) {
            mods.add(ofJson(root, Pf4jClasses.listsAny(root)));
        }
        return mods;
    }

    private Optional<Found> one(ModFiles root) throws IOException {
        Optional<Descriptor> ofPf4j = code == Found.Code.NONE ? Optional.empty() : Pf4jDescriptors.of(root, whole);
        if (ofPf4j.isPresent()) {
            Descriptor descriptor = ofPf4j.get();
            if (descriptorIn(root).isPresent()) {
                descriptor.read(JsonReader.read(descriptor.id, Descriptor.FILE, descriptor(root)));
            }
            return Optional.of(new Found(descriptor, file, root, addOn, code, List.of()));
        }
        List<ModFiles> within = within(root, folder && file.matches(".*[/\\\\]examples") ? 0 : WRAPPERS);
        if (within.size() == 1 && descriptorIn(within.get(0)).isPresent()) {
            boolean runs =
                    Pf4jClasses.listsAny(root) || (code == Found.Code.JAR && root.any(path -> path.endsWith(".class")));
            return Optional.of(ofJson(within.get(0), runs && within.get(0).equals(root)));
        } else if (code != Found.Code.NONE) {
            throw whole.mistake(
                    "this jar is not a plugin: it has no mod.json, and its manifest has no Plugin-Id. Add one, or take the jar away");
        } else if (within.size() > 1 && !folder) {
            throw whole.mistake("this archive holds several mods. Unpack it, and put each into the mods folder");
        } else if (within.size() == 1 || !folder) {
            throw whole.mistake(
                    holdsCode(root)
                            ? NO_CODE
                            : "there is no mod.json in this. Add one with an \"id\" and a \"version\"");
        } else if (within.size() > 1 || root.topNames().stream().anyMatch(Finder::isArchive)) {
            remark =
                    "the mods within this folder are not read. Move them up into the mods folder, or give this one with --mods";
        } else if (holdsCode(root)) {
            remark = NO_CODE;
        }
        return Optional.empty();
    }

    private Found ofJson(ModFiles files, boolean runs) throws IOException {
        Descriptor descriptor = Descriptor.ofJson(descriptor(files));
        if (code == Found.Code.NONE && holdsCode(files)) {
            descriptor.warnings.add(Problem.warning(descriptor.id, file, NO_CODE));
        }
        return new Found(descriptor, file, files, addOn, runs ? code : Found.Code.NONE, List.of());
    }

    private static boolean holdsCode(ModFiles files) {
        return files.any(path -> path.endsWith(".class") || path.endsWith(".jar"));
    }

    /** The folders that look like mods, at the root or so many levels under it, as unpacking an archive often leaves them. */
    private static List<ModFiles> within(ModFiles root, int levels) throws IOException {
        Map<String, ModFiles> folders = root.folders();
        if (descriptorIn(root).isPresent() || folders.containsKey("content")) {
            return List.of(root);
        }
        List<ModFiles> within = new ArrayList<>();
        folders.remove("examples");
        for (ModFiles inner : levels == 0 ? List.<ModFiles>of() : folders.values()) {
            within.addAll(within(inner, levels - 1));
        }
        return within;
    }

    private byte[] descriptor(ModFiles root) throws IOException {
        return Payload.bytes(descriptorIn(root).orElseThrow(), Descriptor.FILE, Finder.DESCRIPTOR_BYTES, whole);
    }

    static Optional<ModFiles.File> descriptorIn(ModFiles folder) throws IOException {
        return Optional.ofNullable(folder.under(Descriptor.FILE).get(Descriptor.FILE));
    }
}
