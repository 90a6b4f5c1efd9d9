package org.pigisland.ui;

import org.jspecify.annotations.Nullable;
import org.pigisland.format.ScenarioOrReplay;
import org.pigisland.round.Scenario;
import org.pigisland.storage.DataFolder;
import org.pigisland.text.Messages;
import org.pigisland.ui.debrief.DebriefController;
import org.pigisland.ui.debrief.ReplaysController;
import org.pigisland.ui.dialog.Notices;
import org.pigisland.ui.dialog.Questions;
import org.pigisland.ui.dialog.UserFiles;
import org.pigisland.ui.experiment.ExperimentController;
import org.pigisland.ui.island.Backdrop;
import org.pigisland.ui.island.IslandRenderer;
import org.pigisland.ui.lab.LabController;
import org.pigisland.ui.lesson.LessonController;
import org.pigisland.ui.lesson.LessonsController;
import org.pigisland.ui.menu.HighScoresController;
import org.pigisland.ui.menu.InstructionsController;
import org.pigisland.ui.menu.LanguageController;
import org.pigisland.ui.menu.NewRoundController;
import org.pigisland.ui.menu.SettingsController;
import org.pigisland.ui.navigation.Controller;
import org.pigisland.ui.navigation.Navigator;
import org.pigisland.ui.navigation.Route;
import org.pigisland.ui.navigation.ScreenStack;
import org.pigisland.ui.play.GameOverController;
import org.pigisland.ui.play.PlayingController;
import org.pigisland.ui.preference.LanguageChoice;
import org.pigisland.ui.preference.Preferences;
import org.pigisland.ui.sound.Speaker;
import org.pigisland.ui.task.BackgroundTasks;

/** Makes the controller for each route, and gives it what it uses. */
record Router(
        ScreenStack screens,
        LanguageChoice languages,
        Preferences preferences,
        DataFolder data,
        IslandRenderer renderer,
        Backdrop backdrop,
        Speaker speaker,
        BackgroundTasks tasks,
        UserFiles files,
        Notices notices,
        Questions questions,
        @Nullable Long launchSeed,
        Runnable quit)
        implements Navigator {
    @Override
    public void go(Route route) {
        screens.show(controllerFor(route));
    }

    private Controller controllerFor(Route route) {
        Messages texts = languages.texts();
        if (route instanceof Route.To place) {
            return switch (place) {
                case LANGUAGE -> new LanguageController(languages, this, quit);
                case INSTRUCTIONS -> new InstructionsController(this);
                case HOME -> controllerFor(withLaunchSeed(Scenario.BLANK));
                case SETTINGS -> new SettingsController(data.path(), texts, this, preferences);
                case REPLAYS -> new ReplaysController(texts, this, data.replays(), tasks, files, notices);
                case LESSONS -> new LessonsController(texts, this, files);
            };
        } else if (route instanceof Route.ToNewRound to) {
            return new NewRoundController(to.scenario(), texts, this, preferences, backdrop);
        } else if (route instanceof Route.ToPlaying to) {
            return new PlayingController(to.attempt(), texts, this, preferences, data, renderer, backdrop, speaker);
        } else if (route instanceof Route.ToGameOver to) {
            return new GameOverController(to.finished(), texts, this, data.scores(), tasks);
        } else if (route instanceof Route.ToHighScores to) {
            return new HighScoresController(
                    to.table(), texts, this, data.scores(), data.replays(), files, notices, questions);
        } else if (route instanceof Route.ToDebrief to) {
            return new DebriefController(to.replay(), to.back(), texts, this, preferences, renderer, tasks, files);
        } else if (route instanceof Route.ToLab to) {
            return new LabController(to.setup(), texts, this, renderer, tasks, files);
        } else if (route instanceof Route.ToExperiment to) {
            return new ExperimentController(to.setup(), texts, this, tasks, files);
        } else if (route instanceof Route.ToLesson to) {
            return new LessonController(to.lesson(), texts, this, renderer);
        } else if (route instanceof Route.ToFile to && to.content() instanceof ScenarioOrReplay.AsScenario file) {
            return controllerFor(withLaunchSeed(file.scenario()));
        } else if (route instanceof Route.ToFile to && to.content() instanceof ScenarioOrReplay.AsReplay file) {
            return controllerFor(new Route.ToDebrief(file.replay(), Route.To.REPLAYS));
        }
        throw new IllegalArgumentException("No screen for " + route);
    }

    private Route withLaunchSeed(Scenario scenario) {
        return new Route.ToNewRound(scenario.overriddenBy(null, launchSeed));
    }
}
