package org.pigisland.core.present.expedition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Icon;
import org.pigisland.core.present.play.Poster;

/**
 * A screen of the expedition. Whatever is empty or null is not shown.
 *
 * @param id differs for each step
 * @param route the seven islands
 * @param scene the picture of the start or of an ending
 * @param question what the cards answer
 * @param gifts those that the crew has
 * @param share a line for the player to copy
 */
public record ExpeditionState(
        String id,
        String heading,
        String score,
        List<Stop> route,
        @Nullable Figure scene,
        List<Poster.Step> lines,
        String question,
        List<Card> cards,
        List<Offer> levels,
        @Nullable Boat boat,
        List<Sailor> crew,
        List<Gifted> gifts,
        String share,
        List<Offer> actions) {

    /** An island on the route. One whose round is over {@code opens} its debrief. */
    public record Stop(Figure picture, String name, String note, boolean opens) {}

    /** One of the things to choose from. */
    public record Card(Figure picture, String title, List<Poster.Step> lines, boolean chosen) {}

    /** What is taken on the crossing, and what will come of that. */
    public record Boat(String label, String count, int pigs, int most, Offer bigMeals, String outcome, boolean warns) {}

    /** One of the crew. {@code health} runs from 0 to 1. */
    public record Sailor(Icon face, String name, double health, String note) {}

    /** A gift that the crew has. */
    public record Gifted(Icon picture, String name, String help) {}

    /** A button. {@code lit} marks the main one, or a switch that is on. */
    public record Offer(String id, String words, boolean lit, boolean enabled, Runnable action) {
        static Offer of(String id, String words, boolean lit, Runnable action) {
            return new Offer(id, words, lit, true, action);
        }
    }
}
