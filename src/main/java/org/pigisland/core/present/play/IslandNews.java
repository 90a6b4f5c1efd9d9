package org.pigisland.core.present.play;

import java.util.List;
import org.pigisland.core.art.Icon;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;

/** What is said about the island itself: its look, for a screen reader, and the weather that is coming or has just come. */
public record IslandNews(String description, List<WeatherLine> weather) {
    /** One change in the weather, with a count of the seconds until it has {@code arrived}. */
    public record WeatherLine(Icon icon, String words, boolean arrived) {}

    /** For a screen that has a message of its own about the weather. */
    IslandNews withoutWeather() {
        return new IslandNews(description, List.of());
    }

    public static IslandNews of(Snapshot now, Messages texts) {
        Vitals vitals = now.vitals();
        // In steps of a tenth, so that a screen reader is not cut off in every tick.
        double health = Math.floor(vitals.health() * 10) / 10;
        Text look = Text.of("island.look." + (int) Math.min(3, vitals.health() * 4.8));
        String description =
                texts.get("island.description", look, texts.percent(health), vitals.pigs(), vitals.villagers());
        return new IslandNews(
                vitals.dogs() == 0 ? description : description + " " + texts.get("island.dogs", vitals.dogs()),
                IslandTexts.foremost(now.weather()).stream()
                        .map(each -> new WeatherLine(
                                Icon.of(each.kind()), texts.get(IslandTexts.weather(each)), each.arrived()))
                        .toList());
    }
}
