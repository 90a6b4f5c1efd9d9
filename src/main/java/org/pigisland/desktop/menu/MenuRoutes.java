package org.pigisland.desktop.menu;

import org.pigisland.core.match.Attempt;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.teaching.classbook.ClassActivity;
import org.pigisland.teaching.classbook.ClassPlan;

/** Where the cards lead that stand on more than one menu. */
final class MenuRoutes {
    private MenuRoutes() {}

    static Route to(WayToPlay way, String name, ClassicPresenter classic) {
        return switch (way) {
            case CLASSIC -> Route.To.CLASSIC;
            // Stars are kept by name.
            case VOYAGE -> name.isEmpty() ? Route.To.ASK_NAME : new Route.ToSeaChart(name);
            case EXPEDITION -> name.isEmpty() ? Route.To.ASK_NAME : new Route.ToExpedition(name, null);
            case COMMONS ->
                new Route.ToCommons(
                        ClassPlan.of(classic.scenario(), classic.commonsSetup()).with(ClassActivity.COMMONS), name);
        };
    }

    static Route toClass(ClassicPresenter classic) {
        return new Route.ToClass(ClassPlan.of(classic.scenario(), classic.setup(Attempt.anySeed())));
    }
}
