package org.pigisland.core.present.lesson;

import java.util.List;
import java.util.stream.IntStream;
import org.pigisland.core.lesson.LessonStep;
import org.pigisland.core.lesson.SliderRange;
import org.pigisland.core.lesson.Trial;
import org.pigisland.core.text.Messages;

/** Where the sliders of a step to investigate stand, and what they say. */
final class TrialSliders {
    private TrialSliders() {}

    /** As the last of these trials left them. A curve leaves its own slider where it was. */
    static List<Double> after(List<Trial> trials, LessonStep step) {
        List<Double> settings = step.firstSettings();
        for (Trial trial : trials) {
            for (int place = 0; place < settings.size(); place++) {
                if (trial.kind() != Trial.Kind.EVERY_VALUE || place != trial.varied()) {
                    SliderRange slider = step.investigation().sliders().get(place);
                    settings = Trial.with(
                            settings,
                            place,
                            slider.valueAt(slider.notchOf(trial.settings().get(place))));
                }
            }
        }
        return settings;
    }

    static List<TrialsState.SliderState> states(LessonStep step, List<Double> settings, Messages texts) {
        return IntStream.range(0, settings.size())
                .mapToObj(place -> {
                    SliderRange slider = step.investigation().sliders().get(place);
                    return new TrialsState.SliderState(
                            slider.name(texts),
                            texts.get(
                                    "trials.sliderHelp",
                                    slider.text(slider.from(), texts),
                                    slider.text(slider.last(), texts),
                                    slider.text(step.firstSettings().get(place), texts)),
                            slider.text(settings.get(place), texts),
                            slider.notchOf(settings.get(place)),
                            slider.lastNotch());
                })
                .toList();
    }
}
