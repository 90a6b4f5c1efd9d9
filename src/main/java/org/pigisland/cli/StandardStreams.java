package org.pigisland.cli;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** Standard output and error: in the console's own encoding on a console, and UTF-8 in a pipe or a file. */
public final class StandardStreams {
    private StandardStreams() {}

    /** Not System.out, which would hide a full disk or a closed pipe. */
    public static PrintWriter out() {
        return writer(
                new FileOutputStream(FileDescriptor.out), encoding("stdout", System.getProperties(), onTerminal()));
    }

    public static PrintWriter err() {
        return writer(
                new FileOutputStream(FileDescriptor.err), encoding("stderr", System.getProperties(), onTerminal()));
    }

    /**
     * Java 17 sets {@code sun.stdout.encoding} only on a console. Later ones always set {@code stdout.encoding}: to the
     * console's, or else to the native one.
     *
     * @param terminal whether standard input and output are both known to be a console
     */
    static Charset encoding(String stream, Properties system, boolean terminal) {
        String later = system.getProperty(stream + ".encoding");
        boolean ofConsole = later != null && (terminal || !later.equals(system.getProperty("native.encoding")));
        String name = system.getProperty("sun." + stream + ".encoding", ofConsole ? later : "UTF-8");
        try {
            // A terminal that claims ASCII has merely been given no locale.
            return Charset.forName(name).equals(StandardCharsets.US_ASCII)
                    ? StandardCharsets.UTF_8
                    : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            return StandardCharsets.UTF_8;
        }
    }

    @SuppressWarnings(
            "SystemConsoleNull") // From Java 22 on there may be a console with no terminal; that is asked next.
    private static boolean onTerminal() {
        // Asking is slow, and only Windows has consoles whose encoding can be other than UTF-8 and yet the native one.
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    static PrintWriter writer(OutputStream stream, Charset encoding) {
        Writer writer = new BufferedWriter(new OutputStreamWriter(stream, encoding));
        return new PrintWriter(encoding.equals(StandardCharsets.UTF_8) ? writer : new PlainPunctuation(writer));
    }

    /** Old code pages have accents, but no curly quotation marks or narrow spaces. */
    private static final class PlainPunctuation extends FilterWriter {
        PlainPunctuation(Writer out) {
            super(out);
        }

        @Override
        public void write(String text, int from, int length) throws IOException {
            out.write(text.substring(from, from + length)
                    .replaceAll("[‘’‚]", "'")
                    .replaceAll("[“”„]", "\"")
                    .replaceAll("[–—−]", "-")
                    .replaceAll("\\p{Zs}", " "));
        }
    }

    /** Never waits. It takes what was typed, so that each press counts once. */
    static boolean enterWasPressed() {
        try {
            return System.in.readNBytes(System.in.available()).length > 0;
        } catch (IOException e) {
            return false;
        }
    }
}
