package org.pigisland.desktop;

import org.pigisland.core.present.debrief.KeptAttempts;
import org.pigisland.core.present.experiment.KeptExperiment;
import org.pigisland.core.present.home.RoundChoices;
import org.pigisland.core.present.lab.KeptLab;
import org.pigisland.desktop.classplay.ClassSession;
import org.pigisland.desktop.commons.CommonsChoices;
import org.pigisland.desktop.lesson.OpenLessons;
import org.pigisland.teaching.handin.ComparePresenter;

/** What the screens keep between two visits to them, for as long as the game is open. */
final class KeptWork {
    final KeptLab lab = new KeptLab();
    final OpenLessons lessons = new OpenLessons();
    final KeptExperiment experiment = new KeptExperiment();
    final ComparePresenter comparison = new ComparePresenter();
    final KeptAttempts attempts = new KeptAttempts();
    final CommonsChoices commons = new CommonsChoices();
    final RoundChoices choices;
    final ClassSession openClass;

    KeptWork(StartupData visit) {
        choices = new RoundChoices(visit.launch().seed());
        openClass = new ClassSession(visit.data().path(), visit.launch().hosting(), visit.languages(), visit.news());
    }
}
