package org.pigisland.files.format;

import java.util.List;
import java.util.Set;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.WayToPlay;
import tools.jackson.databind.node.ObjectNode;

/** {@code settings.json}. A key that is left out has its first-visit value. */
public final class SettingsFile {
    private static final int NEWEST = 2;

    public static final FileFormat<Settings> FORMAT = new FileFormat<>(32, NEWEST, file -> read(Json.parse(file)));

    private static final int FAR = 1_000_000;

    private SettingsFile() {}

    private static Settings read(JsonField root) {
        root.ownFormat(NEWEST);
        Settings first = Settings.FIRST_VISIT;
        Settings settings = new Settings(
                root.get("language", JsonField::text, first.language()),
                root.get("name", JsonField::personName, first.name()),
                root.get("difficulty", field -> field.choice(Difficulty.values()), first.difficulty()),
                root.get("lastPlayed", field -> field.choice(WayToPlay.values()), lastPlayedInFormat1(root)),
                first.options(),
                Set.copyOf(root.get("hintsSeen", field -> field.list(JsonField::text), List.of())),
                root.orNull("window", SettingsFile::readPlace));
        for (Settings.Option option : Settings.Option.values()) {
            settings = settings.with(option, root.get(option.key(), JsonField::flag, first.on(option)));
        }
        return settings;
    }

    private static WayToPlay lastPlayedInFormat1(JsonField root) {
        return root.get("classicFirst", JsonField::flag, true) ? WayToPlay.CLASSIC : WayToPlay.VOYAGE;
    }

    private static Settings.Place readPlace(JsonField window) {
        return new Settings.Place(
                window.get("x").whole(-FAR, FAR),
                window.get("y").whole(-FAR, FAR),
                window.get("width").whole(0, FAR),
                window.get("height").whole(0, FAR),
                window.get("maximized").flag());
    }

    public static String text(Settings settings) {
        ObjectNode root = Json.object()
                .put("format", NEWEST)
                .put("language", settings.language())
                .put("name", settings.name())
                .put("difficulty", settings.difficulty().key())
                .put("lastPlayed", settings.lastPlayed().key());
        for (Settings.Option option : Settings.Option.values()) {
            root.put(option.key(), settings.on(option));
        }
        settings.hintsSeen().stream().sorted().forEach(root.putArray("hintsSeen")::add);
        Settings.Place window = settings.window();
        if (window != null) {
            root.putObject("window")
                    .put("x", window.x())
                    .put("y", window.y())
                    .put("width", window.width())
                    .put("height", window.height())
                    .put("maximized", window.maximized());
        }
        return Json.page(root);
    }
}
