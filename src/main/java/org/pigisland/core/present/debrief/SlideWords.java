package org.pigisland.core.present.debrief;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.VerdictTexts;
import org.pigisland.core.analysis.WithoutEvents;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.ScenarioEvent;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;

/**
 * What a slide says.
 *
 * @param method shown only to those who ask how we know
 */
record SlideWords(Text title, List<Text> sentences, List<Text> method) {
    private static final int MOST_EVENTS = 5;

    /** {@code verdict} is null while it is being looked for. */
    static SlideWords of(
            Slide slide, Round round, Optional<WithoutEvents> events, @Nullable Verdict verdict, Messages texts) {
        Text story = Text.of("debrief.howStory");
        return switch (slide) {
            case WHAT ->
                new SlideWords(
                        Text.of("debrief.title"),
                        Story.whatHappened(round),
                        List.of(story, SetupWords.caption(round.setup(), texts)));
            case WHY ->
                new SlideWords(
                        Text.of("debrief.why"),
                        Stream.concat(
                                        Story.ownPart(round).stream(),
                                        events.map(WithoutEvents::words).orElseGet(() -> Story.why(round)).stream())
                                .toList(),
                        events.isEmpty() ? List.of(story) : howEventsCount(round));
            case VERDICT ->
                verdict == null
                        ? new SlideWords(
                                Text.of(Fate.of(round.result()).lost() ? "debrief.tooLate" : "debrief.wouldItLast"),
                                List.of(),
                                List.of())
                        : new SlideWords(
                                VerdictTexts.headline(verdict, round),
                                List.of(VerdictTexts.meaning(verdict, round.setup())),
                                List.of(VerdictTexts.explanation(verdict, round.setup())));
            case AGAIN ->
                new SlideWords(Text.of("debrief.tryAgain"), List.of(Text.of("debrief.tryAgainHow")), List.of());
        };
    }

    private static List<Text> howEventsCount(Round round) {
        Stream<Text> listed = ScenarioEvent.in(round.setup()).stream()
                .limit(Math.min(MOST_EVENTS, round.scenarioEvents().size()))
                .map(each -> SetupWords.of(each, TimeWords.of(round.setup())));
        return Stream.concat(
                        listed,
                        Stream.of(Text.of("debrief.howWhatIf"), Story.why(round).get(0)))
                .toList();
    }
}
