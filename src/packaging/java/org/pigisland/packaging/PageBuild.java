package org.pigisland.packaging;

import com.google.javascript.jscomp.AbstractCommandLineRunner;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DependencyOptions;
import com.google.javascript.jscomp.ModuleIdentifier;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.extension.introspect.IntrospectMethod;
import org.teavm.extension.spi.reflection.ReflectionPolicy;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles the core for the browser, and joins the page's views, Preact and htm into one script. It also copies the font. Maven runs this file as it is, after the
 * compiler. TeaVM's own plugin would do all its work again at each start of the game.
 */
public final class PageBuild {
    private static final Map<String, String> LIBRARIES = Map.of(
            "preact.js", "META-INF/resources/webjars/preact/10.26.4/dist/preact.module.js",
            "htm.js", "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private static final String PAKO = "META-INF/resources/webjars/pako/2.1.0/dist/pako.min.js";
    private static final String FONT = "META-INF/resources/_static/inter/5.2.5/";
    private static final Path VIEWS = Path.of("resources", "web");

    /** Keeps what the codec needs to know of the core's records. */
    public static final class Records extends SimpleReflectionPolicy {
        @Override
        protected void setup() {
            selectClasses(inPackage("org.pigisland", true).and(IntrospectClass::isRecord))
                    .reflectableFields(INSTANCE)
                    .reflectableMethods(IntrospectMethod::isConstructor);
        }
    }

    /** A refusal's English message is for logs and tests. It would bring the reading of language files into the script. */
    public static final class WithoutEnglish implements ClassHolderTransformer {
        @Override
        public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
            if (type.getName().equals("org.pigisland.core.text.BadInput")) {
                type.removeMethod(type.getMethod(new MethodDescriptor("getMessage", String.class)));
            }
        }
    }

    /** The one built-in file that the page reads. */
    public static final class Version implements ResourcesPolicy {
        @Override
        public String[] supplyResources(Collection<? extends String> classes) {
            return new String[] {"org/pigisland/version.properties"};
        }
    }

    private PageBuild() {}

    /** The one argument is the folder of the compiled classes. With {@code -Dreadable=true} the script keeps its names. */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path classes = Path.of(arguments[0]);
        Path web = classes.resolve("org/pigisland/web");
        if (outdated(web.resolve("core.js"), classes, ".class")) {
            buildCore(classes, web.resolve("core.js"));
        }
        if (outdated(web.resolve("page.js"), VIEWS, ".js")) {
            Files.writeString(web.resolve("pako.js"), library(PAKO));
            Files.writeString(web.resolve("page.js"), joinedViews());
        }
        if (Files.notExists(web.resolve("font.css"))) {
            copyFont(classes.resolve("org/pigisland/ui"), web.resolve("font.css"));
        }
    }

    /** JavaFX reads WOFF, and browsers the smaller WOFF2. That goes into the stylesheet, since most pages are a single file. */
    private static void copyFont(Path forWindow, Path stylesheet) throws IOException {
        StringBuilder faces = new StringBuilder();
        for (int weight : List.of(400, 700)) {
            String file = FONT + "files/inter-latin-" + weight + "-normal.woff";
            Files.write(forWindow.resolve("inter-" + weight + ".woff"), bytes(file));
            faces.append("@font-face{font-family:Inter;font-weight:%d;src:url(data:font/woff2;base64,%s)}\n"
                    .formatted(weight, Base64.getEncoder().encodeToString(bytes(file + "2"))));
        }
        Files.writeString(stylesheet, faces);
    }

    private static String library(String path) throws IOException {
        return new String(bytes(path), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String path) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(path)) {
            return in.readAllBytes();
        }
    }

    /** A page that is opened from a file cannot load modules. The script keeps to the syntax of 2020, which Safari 15 runs. */
    private static String joinedViews() throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
            sources.add(SourceFile.fromCode(library.getKey(), library(library.getValue())));
        }
        try (DirectoryStream<Path> views = Files.newDirectoryStream(VIEWS, "*.js")) {
            for (Path view : views) {
                sources.add(SourceFile.fromCode(view.getFileName().toString(), Files.readString(view)));
            }
        }
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setWrappedOutputOptimizations(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguageOut(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
        options.setDependencyOptions(
                DependencyOptions.pruneForEntryPoints(List.of(ModuleIdentifier.forFile("main.js"))));
        com.google.javascript.jscomp.Compiler compiler = new com.google.javascript.jscomp.Compiler(System.err);
        if (!compiler.compile(
                        AbstractCommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.CUSTOM),
                        sources,
                        options)
                .success) {
            throw new IllegalStateException("The page's views have a mistake");
        }
        return "(()=>{" + compiler.toSource() + "})();";
    }

    private static void buildCore(Path classes, Path script) throws IOException, TeaVMToolException {
        // It is made elsewhere, so that a build that fails or is stopped leaves no script that looks up to date.
        Path work = classes.resolveSibling("teavm");
        Path services = Files.createDirectories(work.resolve("META-INF/services"));
        Files.writeString(services.resolve(ReflectionPolicy.class.getName()), Records.class.getName());
        Files.writeString(services.resolve(ResourcesPolicy.class.getName()), Version.class.getName());
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {work.toUri().toURL()}, PageBuild.class.getClassLoader())) {
            compile(loader, work);
        }
        Files.move(work.resolve("core.js"), script, StandardCopyOption.REPLACE_EXISTING);
    }

    private static boolean outdated(Path script, Path sources, String ending) throws IOException {
        if (!Files.exists(script)) {
            return true;
        }
        FileTime made = Files.getLastModifiedTime(script);
        try (Stream<Path> newer = Files.find(
                sources,
                Integer.MAX_VALUE,
                (file, about) -> file.toString().endsWith(ending)
                        && about.lastModifiedTime().compareTo(made) > 0)) {
            return newer.findAny().isPresent();
        }
    }

    private static void compile(ClassLoader loader, Path into) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(loader);
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setMainClass("org.pigisland.browser.Script");
        tool.getTransformers().add(WithoutEnglish.class.getName());
        tool.setTargetDirectory(into.toFile());
        tool.setTargetFileName("core.js");
        tool.setJsModuleType(JSModuleType.UMD);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(!Boolean.getBoolean("readable"));
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("The core uses something that a browser does not have");
        }
    }
}
