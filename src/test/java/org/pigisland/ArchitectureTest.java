package org.pigisland;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.navigation.Controller;
import org.pigisland.desktop.navigation.ScreenController;

@AnalyzeClasses(packages = "org.pigisland", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {

    /** From the top down, as in docs/architecture.md. Packages in one row do not use each other. */
    private static final List<List<String>> ORDER = List.of(
            List.of("desktop", "browser"),
            List.of("cli"),
            List.of("server"),
            List.of("files.storage"),
            List.of("files.format"),
            List.of("teaching.projector"),
            List.of("teaching.classroom", "teaching.print"),
            List.of("teaching.classbook", "teaching.handin"),
            List.of("core.page", "threads"),
            List.of("core.message"),
            List.of("core.present"),
            List.of("core.workbook", "core.expedition"),
            List.of("core.match", "core.chart", "core.lesson", "core.voyage"),
            List.of("core.analysis"),
            List.of("core.round", "core.player"),
            List.of("core.art", "core.text", "core.codec"),
            List.of("core.model"));

    @ArchTest
    static void packagesUseOnlyThoseBelow(JavaClasses program) {
        for (int row = 0; row < ORDER.size(); row++) {
            for (String name : ORDER.get(row)) {
                String[] forbidden = Stream.concat(
                                Stream.of("org.pigisland"),
                                ORDER.subList(0, row + 1).stream()
                                        .flatMap(List::stream)
                                        .filter(other -> !other.equals(name))
                                        .map(ArchitectureTest::below))
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(below(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .check(program);
            }
        }
    }

    @ArchTest
    static final ArchRule EVERY_PACKAGE_HAS_ITS_PLACE = classes()
            .that()
            .resideOutsideOfPackage("org.pigisland")
            .and()
            .doNotHaveSimpleName("package-info")
            .should()
            .resideInAnyPackage(ORDER.stream()
                    .flatMap(List::stream)
                    .map(ArchitectureTest::below)
                    .toArray(String[]::new));

    /** The model's parts share its dice, parameters and events, so it counts as one. */
    @ArchTest
    static final ArchRule NO_CYCLES_ABOVE_THE_MODEL = slices().matching("org.pigisland.(**)")
            .should()
            .beFreeOfCycles()
            .ignoreDependency(resideInAPackage(below("core.model")), resideInAPackage(below("core.model")));

    @ArchTest
    static void onlyTheRouterKnowsAScreensController(JavaClasses program) {
        for (JavaClass controller : program.get(Controller.class).getAllSubclasses()) {
            if (controller.isEquivalentTo(ScreenController.class)) {
                continue;
            }
            assertThat(controller.getDirectDependenciesToSelf().stream()
                            .map(use -> use.getOriginClass().getName())
                            .filter(user -> !user.startsWith(controller.getName() + "$")))
                    .as(controller.getName())
                    .containsOnly(
                            controller.getSimpleName().equals("QuestionController")
                                    ? Questions.class.getName()
                                    : "org.pigisland.desktop.Router");
        }
    }

    /** TeaVM compiles it for the browser too. Whatever the page reaches of it is checked by that compiler as well. */
    @ArchTest
    static final ArchRule THE_CORE_HAS_NO_FILE_THREAD_CLOCK_OR_LIBRARY = noClasses()
            .that()
            .resideInAnyPackage(below("core"), below("browser"))
            // Its threads are TeaVM's, which take turns in the browser's one.
            .and()
            .haveNameNotMatching(".*\\.BrowserTasks.*")
            .should()
            .dependOnClassesThat(
                    DescribedPredicate.describe(
                            "are no plain Java",
                            (JavaClass type) -> !type.getBaseComponentType().isPrimitive()
                                    && !type.getBaseComponentType()
                                            .getName()
                                            .matches(
                                                    "(org\\.pigisland\\.(core|browser)|org\\.(jspecify|teavm\\.jso)|java\\.(math|text|time|nio\\.charset|util\\.(function|regex|stream)|lang\\.(annotation|invoke|reflect)))\\..*"
                                                            + "|java\\.(util|lang)\\.(?!Thread$|Process|Runtime$|Timer)[\\w$]+"
                                                            + "|java\\.util\\.concurrent\\.(ConcurrentHashMap|CancellationException)"
                                                            + "|java\\.nio\\.(Byte|Char)Buffer|java\\.io\\.(InputStream|StringReader|IOException|UncheckedIOException)")))
            .orShould()
            .callCodeUnitWhere(
                    DescribedPredicate.describe(
                            "reads the clock or starts threads",
                            call -> call.getTarget()
                                    .getFullName()
                                    .matches(
                                            "java\\.(time\\.\\w+\\.now|lang\\.System\\.(nano|current)|util\\..*\\.parallel).*")));

    @ArchTest
    static final ArchRule THE_CORE_AVOIDS_TEAVMS_FAULTY_DISTINCT =
            noClasses().that().resideInAPackage("org.pigisland.core..").should().callMethod(Stream.class, "distinct");

    @ArchTest
    static final ArchRule TEAVM_STAYS_IN_BROWSER = onlyIn(below("browser"), "org.teavm..");

    @ArchTest
    static final ArchRule THE_MODEL_IS_PLAIN_JAVA = classes()
            .that()
            .resideInAPackage("org.pigisland.core.model..")
            .should()
            .onlyDependOnClassesThat(resideInAnyPackage(
                    "org.pigisland.core.model..",
                    "java.lang",
                    "java.lang.invoke",
                    "java.util",
                    "java.util.function",
                    "java.util.stream",
                    "org.jspecify..",
                    ""));

    @ArchTest
    static final ArchRule THE_MODEL_HAS_NO_CLOCK_THREAD_OR_UNORDERED_SET = noClasses()
            .that()
            .resideInAPackage("org.pigisland.core.model..")
            .should()
            .callCodeUnitWhere(
                    DescribedPredicate.describe(
                            "may differ between runs or JVMs",
                            call -> call.getTarget()
                                    .getFullName()
                                    .matches(
                                            "java\\.(lang\\.(Math\\.(pow|exp|log|sin|cos|tan|cbrt|hypot|random|a(sin|cos|tan))|System\\.(nano|current)|Thread)|util\\.(Hash|Random|(Set|Map)\\.(of|copyOf))).*")));

    @ArchTest
    static final ArchRule JAVAFX_STAYS_IN_DESKTOP = onlyIn("org.pigisland.desktop..", "javafx..", "org.controlsfx..");

    @ArchTest
    static final ArchRule JACKSON_STAYS_IN_FORMAT = noClasses()
            .that()
            .resideOutsideOfPackage(below("files.format"))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("tools.jackson..");

    @ArchTest
    static final ArchRule JETTY_STAYS_IN_SERVER = onlyIn(below("server"), "org.eclipse.jetty..");

    /** The program listens, and has no means to call out or to look up a name. */
    @ArchTest
    static final ArchRule NEVER_CALLS_OUT = noClasses()
            .should()
            .callCodeUnitWhere(
                    DescribedPredicate.describe(
                            "opens a connection",
                            call -> call.getTarget()
                                    .getFullName()
                                    .matches(
                                            "java\\.(net\\.(http\\.|Socket\\.|Datagram|URL\\.open|InetAddress\\.(getLocalHost|isReachable|get(Canonical)?HostName|getAllByName))|nio\\.channels\\.(Socket|Datagram)Channel).*")));

    @ArchTest
    static final ArchRule TEMPLATES_STAY_IN_REPORT = onlyIn("org.pigisland.teaching.print..", "com.samskivert..");

    @ArchTest
    static final ArchRule FILES_ARE_OPENED_IN_STORAGE = noClasses()
            .that()
            .resideOutsideOfPackages(
                    "org.pigisland.files.storage..", "org.pigisland.cli..", "org.pigisland.desktop.dialog")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.nio.channels..")
            .orShould()
            .dependOnClassesThat()
            .belongToAnyOf(Files.class);

    @ArchTest
    static final ArchRule NO_EXCEPTIONS_WORDING_IS_READ = noClasses()
            .that()
            .resideInAPackage("org.pigisland.files.format..")
            .should()
            .callMethodWhere(DescribedPredicate.describe(
                    "gives an exception's wording", call -> call.getName().matches("get\\w*Message")));

    @ArchTest
    static final ArchRule PICOCLI_STAYS_IN_CLI = onlyIn("org.pigisland.cli..", "picocli..");

    @ArchTest
    static final ArchRule NO_GLOBAL_STATE = fields().that()
            .areStatic()
            .and()
            .haveNameNotMatching("\\$.*")
            .should()
            .beFinal();

    @ArchTest
    static final ArchRule NO_NETWORK_OUTSIDE_SERVER = noClasses()
            .that()
            .resideOutsideOfPackage(below("server"))
            .should()
            .dependOnClassesThat()
            .haveNameMatching(
                    "(java\\.net\\.(?!UR[IL]$)|javax\\.net\\.|java\\.rmi\\.|java\\.nio\\.channels\\..*(Socket|Datagram)).*");

    private static String below(String name) {
        return "org.pigisland." + name + "..";
    }

    private static ArchRule onlyIn(String home, String... libraries) {
        return noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries);
    }
}
