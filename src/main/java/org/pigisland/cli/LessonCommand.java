package org.pigisland.cli;

import java.util.Iterator;
import java.util.concurrent.Callable;
import org.pigisland.format.LessonFiles;
import org.pigisland.lesson.Lesson;
import org.pigisland.report.Worksheet;
import org.pigisland.text.UserInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lesson",
        description = "Writes a lesson's worksheet, or the teacher's notes, as one HTML file.",
        footer = "%nExample:%n  pig-island lesson drought --notes --out notes.html --lang fr")
final class LessonCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String name = "";

    @Option(names = "--notes", description = "Writes the teacher's notes, with answers.")
    private boolean notes;

    @Mixin
    private PageOptions out;

    @Override
    public Integer call() throws InterruptedException {
        Lesson lesson = UserInput.choice("NAME", name, LessonFiles.all(), Lesson::id);
        String page = notes ? Worksheet.notes(lesson, out.texts()) : Worksheet.forClass(lesson, out.texts());
        Output.saveText(out.file(), page);
        return 0;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return LessonFiles.ids().iterator();
        }
    }
}
