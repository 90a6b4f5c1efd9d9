package org.pigisland.core.present.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.player.Settings;
import org.pigisland.core.round.Origin;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;

/**
 * What a round's screen is told beyond the match's frames.
 *
 * @param place the player's seat, or {@link Frame#ONLOOKER}
 * @param names who holds each household, where the player may know that; else empty
 * @param thumbs whether it is a pupil's page, which has no hints about keys
 * @param hints whether to give hints and the danger sign: a class that is to say when it is too late must not be told
 * @param briefing the round waits until it is put away; empty for none
 * @param toTeach the tool that is new on this island
 * @param goodHerd what the tutor tells the player to keep
 */
public record RoundOptions(
        int place,
        List<String> names,
        boolean thumbs,
        boolean hints,
        Set<String> hintsSeen,
        String briefing,
        @Nullable Tool toTeach,
        int goodHerd) {

    public static RoundOptions forPupil(int place, List<String> names) {
        return new RoundOptions(place, names, true, true, Set.of(), "", null, 0);
    }

    /** Whether it is the collapse that a teacher shows, which nobody plays. */
    boolean onlyShown() {
        return place == Frame.ONLOOKER && !thumbs;
    }

    /** {@code newTool} is the one that the voyage brings in on this island. */
    public static RoundOptions forAttempt(Attempt attempt, Settings settings, Optional<Tool> newTool, Messages texts) {
        if (attempt.origin().kind() == Origin.Kind.COLLAPSE) {
            String task = texts.get(attempt.onlyShown() ? "teach.collapseBriefing" : "teach.yourTurn");
            int place = attempt.onlyShown() ? Frame.ONLOOKER : 0;
            return new RoundOptions(place, List.of(), false, false, settings.hintsSeen(), task, null, 0);
        }
        Setup setup = attempt.round().setup();
        boolean hints = settings.on(Settings.Option.HINTS);
        boolean fromStart = attempt.startTick() == 0 && setup.mode().hasStars();
        Tool toTeach = newTool.filter(tool -> hints && fromStart).orElse(null);
        // On the first island the tutor is all that a newcomer should have to read.
        String briefing = fromStart && toTeach != Tool.PICK ? IslandTexts.briefing(setup.mission(), texts) : "";
        if (!briefing.isEmpty() && setup.mission().parHerd() > 0) {
            briefing += "\n" + texts.get(IslandTexts.herd(setup)) + " " + texts.get("explain.order");
        }
        return new RoundOptions(
                0, List.of(), false, hints, settings.hintsSeen(), briefing, toTeach, Steward.parHerd(setup));
    }
}
