import com.ibm.icu.text.MessageFormat;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/**
 * Copies from ICU4J the classes and the data that numbers, plurals and selects need, for every locale. The classes move to
 * the package {@code wayfare.icu}, so that a host can have all of ICU beside them. SameAsIcuTest compares the result.
 */
final class Repack {
    private static final String FROM = "com/ibm/icu/";
    private static final String TO = "wayfare/icu/";

    /** Where copying starts. ICU finds all but the first by reflection. */
    private static final List<String> ROOTS = List.of(
            "text/MessageFormat",
            "text/NumberFormatServiceShim",
            "impl/ICUCurrencyDisplayInfoProvider",
            "impl/ICUCurrencyMetaInfo");

    /** Dates, sorting, scripts and the like, which other classes name but no message reaches. */
    private static final Pattern UNUSED = Pattern.compile(
            ".*(\\wCalendar|Calendar\\w|TimeZone|Zone|Holiday|DateInterval|DateTimePattern|DateFormatSymbols|ChineseDate|RelativeDate|DayPeriod|EraRules"
                    + "|Collat|Translit|BreakIterator|LocaleDisplayNames|LocaleMatcher|LocaleDistance|UCharacterName|Bidi|/duration/|/coll/|/breakiter/).*");

    private static final Pattern IMPLICIT = Pattern.compile("<clinit>|values");

    /** What follows the name of its tree is the name of its pack. */
    private static final Pattern DATA = Pattern.compile(
            FROM
                    + "impl/data/icudata/(?:(?:curr|unit|rbnf)/)?([a-z]{2,3}(?=_|\\.res)|root|pool|icuver|keyTypeData|langInfo|metadata"
                    + "|numberingSystems|pluralRanges|plurals|supplementalData|units|grammaticalFeatures|currencyNumericCodes|timezoneTypes|pnames|uprops|ucase|ubidi|nfc)[_.][\\w.]*");

    private final ZipFile jar;
    private final Path output;
    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Map<String, ClassNode> headers = new HashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Set<MethodNode> kept = new HashSet<>();

    private Repack(ZipFile jar, Path output) {
        this.jar = jar;
        this.output = output;
    }

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        Path source = Path.of(MessageFormat.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path output = Path.of(arguments[0]);
        Path stamp = output.resolveSibling("repacked");
        String recipe = source.getFileName() + " "
                + Files.readString(Path.of("src/build/java/Repack.java")).hashCode();
        if (!Files.exists(stamp) || !Files.readString(stamp).equals(recipe)) {
            try (ZipFile jar = new ZipFile(source.toFile())) {
                Repack repack = new Repack(jar, output);
                repack.classes();
                repack.data();
            }
            Files.writeString(stamp, recipe);
        }
    }

    /** Keeps a method if its class is kept, and kept code calls some method of that name and type. */
    private void classes() throws IOException {
        ROOTS.forEach(root -> want(FROM + root));
        called.add("<init>()V");
        for (boolean grew = true; grew; ) {
            int before = kept.size() + classes.size();
            for (ClassNode type : List.copyOf(classes.values())) {
                boolean used = type.name.matches(FROM + "text/Message(Format|Pattern.*)");
                for (MethodNode method : type.methods) {
                    boolean wanted = called.contains(method.name + method.desc)
                            || IMPLICIT.matcher(method.name).matches()
                            || (used && (method.access & Opcodes.ACC_PUBLIC) != 0)
                            || isCalledByTheJdk(type.name, method);
                    if (wanted && kept.add(method)) {
                        method.accept(new ClassRemapper(new ClassNode(), new Moving(this::want)));
                        method.instructions.forEach(this::noteCall);
                    }
                }
            }
            grew = kept.size() + classes.size() > before;
        }
        for (ClassNode type : List.copyOf(classes.values())) {
            type.methods.retainAll(kept);
            ClassWriter writer = new ClassWriter(0);
            type.accept(new Redirecting(new ClassRemapper(writer, new Moving(name -> {}))));
            Files.write(file(type.name.replace(FROM, TO) + ".class"), writer.toByteArray());
        }
    }

    private void noteCall(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            called.add(call.name + call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            for (Object argument : lambda.bsmArgs) {
                if (argument instanceof Handle body) {
                    called.add(body.getName() + body.getDesc());
                }
            }
        }
    }

    private boolean isCalledByTheJdk(String name, MethodNode method) {
        ClassNode type = headers.computeIfAbsent(name, Repack::read);
        if (!name.startsWith(FROM)
                && type.methods.stream()
                        .anyMatch(its -> its.name.equals(method.name) && its.desc.equals(method.desc))) {
            return !method.name.startsWith("<");
        }
        return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .anyMatch(parent -> isCalledByTheJdk(parent, method));
    }

    /** Moves names to the new package, and tells of each. */
    private static final class Moving extends Remapper {
        private final Consumer<String> seen;

        Moving(Consumer<String> seen) {
            super(Opcodes.ASM9);
            this.seen = seen;
        }

        @Override
        public String map(String name) {
            seen.accept(name);
            return name.replace(FROM, TO);
        }

        @Override
        public Object mapValue(Object value) {
            return value instanceof String text
                    ? text.replace(FROM, TO).replace("com.ibm.icu", "wayfare.icu")
                    : super.mapValue(value);
        }
    }

    private void want(String name) {
        if (name.startsWith(FROM) && !UNUSED.matcher(name).matches() && !classes.containsKey(name)) {
            ClassNode type = read(name);
            classes.put(name, type);
            want(type.superName);
            type.interfaces.forEach(this::want);
            Stream.ofNullable(type.nestHostClass).forEach(this::want);
        }
    }

    private static ClassNode read(String name) {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(name).accept(type, ClassReader.SKIP_DEBUG);
            return type;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Has ICU ask PackedData for its files. */
    private static final class Redirecting extends ClassVisitor {
        Redirecting(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                    if (owner.equals("java/lang/ClassLoader") && method.equals("getResourceAsStream")) {
                        super.visitMethodInsn(
                                Opcodes.INVOKESTATIC,
                                "dev/wayfare/icu/PackedData",
                                "open",
                                "(Ljava/lang/ClassLoader;Ljava/lang/String;)Ljava/io/InputStream;",
                                false);
                    } else {
                        super.visitMethodInsn(opcode, owner, method, type, isInterface);
                    }
                }
            };
        }
    }

    private void data() throws IOException {
        Map<String, Map<String, byte[]>> packs = new TreeMap<>();
        for (ZipEntry entry : Collections.list(jar.entries())) {
            Matcher name = DATA.matcher(entry.getName());
            if (name.matches()) {
                packs.computeIfAbsent(name.group(1), pack -> new TreeMap<>())
                        .put(
                                entry.getName().replace(FROM, TO),
                                jar.getInputStream(entry).readAllBytes());
            }
        }
        // ICU would list its locales by looking through its folders. With none to look through, it reads these.
        Map<String, byte[]> lists = new TreeMap<>();
        Collections.list(jar.entries()).stream()
                .map(ZipEntry::getName)
                .filter(name ->
                        DATA.matcher(name).matches() && name.matches(".*/(root|(?!res_)[a-z]{2,3}(_\\w+)?)\\.res"))
                .sorted()
                .collect(Collectors.groupingBy(
                        name -> name.replace(FROM, TO).replaceFirst("[^/]+$", "fullLocaleNames.lst"),
                        Collectors.mapping(name -> name.replaceAll(".*/|\\.res", ""), Collectors.joining("\n"))))
                .forEach((file, names) -> lists.put(file, names.getBytes(StandardCharsets.UTF_8)));
        packs.put("fullLocaleNames", lists);
        // Most of it is UTF-16, which these positions suit.
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(1 << 19);
        options.setLcLp(2, 1);
        options.setPb(1);
        for (Map.Entry<String, Map<String, byte[]>> pack : packs.entrySet()) {
            try (DataOutputStream out = new DataOutputStream(new XZOutputStream(
                    Files.newOutputStream(file("dev/wayfare/icu/" + pack.getKey() + ".xz")), options))) {
                out.writeInt(pack.getValue().size());
                for (Map.Entry<String, byte[]> file : pack.getValue().entrySet()) {
                    // An even length keeps the UTF-16 in step.
                    out.writeUTF(file.getKey().length() % 2 == 0 ? file.getKey() : file.getKey() + " ");
                    out.writeInt(file.getValue().length);
                    out.write(file.getValue());
                }
            }
        }
    }

    private Path file(String name) throws IOException {
        Files.createDirectories(output.resolve(name).getParent());
        return output.resolve(name);
    }
}
