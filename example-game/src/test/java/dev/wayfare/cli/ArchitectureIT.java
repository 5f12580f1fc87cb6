package dev.wayfare.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.wayfare.api.Format;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pf4j.DefaultPluginManager;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;

/** Rules that hold for the jars as they are shipped. */
class ArchitectureIT {
    private static final String[] KERNEL = {"dev.wayfare.api..", "dev.wayfare.core.."};

    /** What differs between runs or JVMs. Math.sqrt and the rounding functions are exact everywhere. */
    private static final Pattern UNREPEATABLE = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime|identityHashCode|getenv|getProperty).*",
            "java\\.time\\.(?!Instant\\.(to|of)EpochMilli).*",
            "java\\.util\\.(Date|Calendar|TimeZone|Random|SplittableRandom|random\\.\\w+|concurrent\\.ThreadLocalRandom)\\..*",
            "java\\.security\\.SecureRandom\\..*",
            "java\\.util\\.(UUID\\.randomUUID|Collections\\.shuffle|Locale\\.getDefault).*",
            "java\\.lang\\.StrictMath\\.random.*",
            "java\\.lang\\.Math\\.(random|a?sinh?|a?cosh?|a?tan[h2]?|exp(m1)?|log(10|1p)?|pow|cbrt|hypot)\\(.*"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> location.contains("/dev/wayfare/"))
            .importJars(Stream.concat(jars("lib").stream(), jars("plugins").stream())
                    .map(ArchitectureIT::open)
                    .toList());

    private static final ArchRule REPEATABLE = noClasses()
            .should()
            .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                    "the clock, unseeded randomness or inexact maths",
                    access -> UNREPEATABLE
                            .matcher(access.getTarget().getFullName())
                            .matches()));

    private static List<Path> jars(String folder) {
        try (Stream<Path> files = Files.list(Installation.BUILT.resolve(folder))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JarFile open(Path jar) {
        try {
            return new JarFile(jar.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The names of our own classes in some plugin's jar. */
    private static List<String> classesOf(String id) {
        try (JarFile jar = open(Installation.BUILT.resolve("plugins/" + id + ".jar"))) {
            return jar.stream()
                    .map(entry -> entry.getName().replace('/', '.'))
                    .filter(name -> name.startsWith("dev.wayfare.") && name.endsWith(".class"))
                    .map(name -> name.substring(0, name.length() - ".class".length()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void eachPluginSeesOnlyTheApiItselfAndThePluginsThatItDeclares() {
        assertThat(jars("plugins")).isNotEmpty().allSatisfy(jar -> {
            PluginDescriptor plugin = new ManifestPluginDescriptorFinder().find(jar);
            List<String> own = classesOf(plugin.getPluginId());
            Set<String> visible = new HashSet<>(own);
            plugin.getDependencies().forEach(declared -> visible.addAll(classesOf(declared.getPluginId())));
            assertThat(own.stream()
                            .filter(CLASSES::contain)
                            .flatMap(name -> CLASSES.get(name).getDirectDependenciesFromSelf().stream())
                            .map(dependency -> dependency
                                    .getTargetClass()
                                    .getBaseComponentType()
                                    .getName())
                            .distinct())
                    .as(plugin.getPluginId())
                    .anyMatch(name -> name.startsWith("dev.wayfare.api."))
                    .filteredOn(name -> name.startsWith("dev.wayfare.") && !name.startsWith("dev.wayfare.api."))
                    .isSubsetOf(visible);
        });
    }

    @Test
    void eachPackageOfTheCoreUsesOnlyThoseBelowIt() {
        List<String> layers = List.of(
                "json", "text", "world", "formula", "mods", "content", "save", "load", "game", "store", "tools");
        String core = "dev.wayfare.core";
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackageName)
                        .filter(name -> name.startsWith(core + "."))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        layers.stream().map(layer -> core + "." + layer).toList());
        for (int i = 0; i < layers.size(); i++) {
            String[] above = Stream.concat(
                            Stream.of(core), layers.stream().skip(i + 1).map(layer -> core + "." + layer))
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(core + "." + layers.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(CLASSES);
        }
    }

    @Test
    void theLabAndTheCommandLineUseOnlyWhatAStrangersToolCan() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.wayfare.lab..", "dev.wayfare.cli..", "dev.wayfare.plugins..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.wayfare.core.*..", "dev.wayfare.api.internal")
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    java.lang.reflect..*|java.lang.Class.(isRecord|getRecordComponents).*;  ReflectedShape Pf4jClasses JarManager
    java.lang.(ClassLoader|Class.forName).*|org.pf4j.Plugin(?!Dependency).*;              Pf4jClasses JarManager ClassPath
    java.nio.file.(Files|FileSystems?)[.].*; PathFiles Finder ModFolder AtomicFile Document FolderStore
    wayfare.icu.text.MessageFormat.*;                                       IcuFormatter
    """)
    void whatABrowserLacksIsUsedOnlyBehindItsSeam(String calls, String users) {
        assertThat(CLASSES.stream()
                        .filter(type -> type.getName().matches("dev\\.wayfare\\.(api|core)\\..*"))
                        .filter(type -> type.getAccessesFromSelf().stream()
                                .anyMatch(access ->
                                        access.getTarget().getFullName().matches(calls)))
                        .map(type -> type.getName().replaceAll(".*\\.|\\$.*", ""))
                        .distinct())
                .containsExactlyInAnyOrder(users.split(" ", -1));
    }

    @Test
    void theWebSessionNeedsNoServerNoThreadAndNoClock() {
        String session = "dev.wayfare.plugins.web.session";
        noClasses()
                .that()
                .resideInAPackage(session)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(io\\.javalin|org\\.eclipse|jakarta)\\..*|dev\\.wayfare\\.plugins\\.web\\.\\w+|java\\.lang\\.Thread|.*(Executor|Future).*")
                .check(CLASSES);
        REPEATABLE.check(CLASSES.that(JavaClass.Predicates.resideInAPackage(session)));
    }

    @Test
    void noPluginClassIsInLib() throws IOException {
        for (Path path : jars("lib")) {
            try (JarFile jar = open(path)) {
                assertThat(jar.stream()).noneMatch(entry -> entry.getName().startsWith("dev/wayfare/plugins/"));
            }
        }
    }

    @Test
    void theKernelKnowsNoGame() throws IOException {
        Pattern word = Pattern.compile(
                "(?i)(?<![a-z])(milestone|lookahead|food|oxen|caravan|bandit|crew|cargo|money|town|shop|gang|wasteland"
                        + "|tier|storylet|critter|creature|dice|hero|monster)s?(?![a-z])");
        for (String module : List.of("engine-api", "engine-core")) {
            try (Stream<Path> files = Files.walk(Installation.CHECKOUT.resolve(module + "/src/main"))) {
                // That file names what may lie unread where no tool is, so that such content loads in any host.
                for (Path file : files.filter(Files::isRegularFile)
                        .filter(path -> !path.endsWith("reserved.json"))
                        .toList()) {
                    String words = Files.readString(file).replaceAll("(?<=[a-z])(?=[A-Z])", " ");
                    assertThat(word.matcher(words).results().map(found -> found.group()))
                            .as("%s", file)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void gameCodeUsesNoClockNoUnseededRandomnessAndNoInexactMaths() {
        // Front ends keep the pace and pick seeds. The others date files, name them, and time autosaves and reloads.
        REPEATABLE.check(
                CLASSES.that(
                        DescribedPredicate.describe(
                                "game code",
                                type -> !type.getName()
                                        .matches(
                                                "dev\\.wayfare\\.(cli|plugins\\.terminal|plugins\\.(web|server|client|export))\\..*|.*\\.(AtomicFile|FolderStore|FileNames|StoredSaves|AutosavedSession|FileWatch)"))));
    }

    @Test
    void thatRuleCatchesAnOffender() {
        record Offender() {
            double roll() {
                return Math.random() + (double) System.nanoTime();
            }
        }
        assertThat(new Offender().roll()).isFinite();
        assertThat(REPEATABLE
                        .evaluate(new ClassFileImporter().importClasses(Offender.class))
                        .getFailureReport()
                        .getDetails())
                .hasSize(2);
    }

    @Test
    void theKernelNeitherPrintsNorExitsNorStartsThreadsNorKeepsStaticState() {
        noClasses()
                .that()
                .resideInAnyPackage(KERNEL)
                .should()
                .accessTargetWhere(
                        DescribedPredicate.<JavaAccess<?>>describe(
                                "the process",
                                access -> access.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\.lang\\.(System\\.(out|err|exit.*)|Thread\\.(start|<init>).*)|.*\\.(Executors\\.|printStackTrace).*")))
                .check(CLASSES);
        ArchRuleDefinition.fields()
                .that()
                .haveModifier(JavaModifier.STATIC)
                .should()
                .beFinal()
                .check(CLASSES);
    }

    @Test
    void everyJarLoadsInAStockPluginManager() {
        PluginManager manager = new DefaultPluginManager(Installation.BUILT.resolve("plugins"));
        manager.setSystemVersion(Wayfare.version());
        manager.loadPlugins();
        manager.startPlugins();
        assertThat(manager.getStartedPlugins()).hasSameSizeAs(jars("plugins")).allSatisfy(plugin -> {
            String id = plugin.getPluginId();
            List<Object> extensions = new ArrayList<>(manager.getExtensions(GamePlugin.class, id));
            extensions.addAll(manager.getExtensions(FrontEnd.class, id));
            extensions.addAll(manager.getExtensions(Format.class, id));
            assertThat(extensions)
                    .isNotEmpty()
                    .allMatch(one -> one.getClass().getClassLoader() == plugin.getPluginClassLoader());
            assertThat(plugin.getPluginPath()).hasFileName(id + ".jar");
        });
        manager.stopPlugins();
        manager.unloadPlugins();
    }
}
