package org.pigisland.core.present.play;

import java.util.List;
import java.util.stream.Collectors;
import org.pigisland.core.art.Icon;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Weather;
import org.pigisland.core.round.ScenarioEvent;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * A round from its start to its end, with all its weather. Places are shares of the round, from 0 to 1.
 *
 * @param spoken the weather to come, for a screen reader
 */
public record TimeStrip(double now, List<Spell> weather, String spoken) {
    /** One drought, storm or the like. What is over at once has the same {@code from} and {@code until}. */
    public record Spell(Weather.Kind kind, Icon icon, double from, double until, String words, boolean past) {}

    static TimeStrip of(Frame frame, Messages texts) {
        double length = frame.snapshot().parameters().get(Parameter.ROUND_SECONDS);
        double now = frame.snapshot().vitals().seconds();
        List<Spell> weather = frame.timeline().stream()
                .map(event -> new Spell(
                        event.kind(),
                        Icon.of(event.kind()),
                        event.from() / length,
                        Math.min(1, event.until() / length),
                        texts.get(words(event)),
                        event.until() < now))
                .toList();
        return new TimeStrip(
                Math.min(1, now / length),
                weather,
                texts.get("strip.title")
                        + weather.stream()
                                .filter(spell -> !spell.past())
                                .map(spell -> ". " + spell.words())
                                .collect(Collectors.joining()));
    }

    private static Text words(ScenarioEvent event) {
        Text name = Text.of("scenarioEvent", event.kind());
        return event.until() > event.from()
                ? Text.of("strip.lasts", name, event.from(), event.until())
                : Text.of("strip.at", name, event.from());
    }
}
