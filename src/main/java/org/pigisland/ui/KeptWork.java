package org.pigisland.ui;

import org.jspecify.annotations.Nullable;
import org.pigisland.ui.experiment.ExperimentForm;
import org.pigisland.ui.lab.KeptLab;
import org.pigisland.ui.lesson.OpenLessons;
import org.pigisland.ui.menu.RoundChoices;

/** What the screens keep between two visits to them, for as long as the game is open. */
record KeptWork(RoundChoices choices, KeptLab lab, OpenLessons lessons, ExperimentForm experiment) {
    KeptWork(@Nullable Long launchSeed) {
        this(new RoundChoices(launchSeed), new KeptLab(), new OpenLessons(), new ExperimentForm());
    }
}
