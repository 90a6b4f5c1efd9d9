package org.pigisland.core.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Tap;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Header;
import org.pigisland.core.page.sheet.Part;
import org.pigisland.core.page.sheet.Sheet;

/** Uses a page's sheets as a pupil would, by the ids of their parts. */
public record SheetUser(PageContent page) {
    public Sheet sheet() {
        return page.state().sheet();
    }

    public <T extends Part> List<T> all(Class<T> kind) {
        PageState state = page.state();
        Sheet sheet = state.sheet();
        return Stream.of(
                        sheet.top(),
                        sheet.stage(),
                        sheet.bottom(),
                        state.header() == null
                                ? List.<Part>of()
                                : state.header().menu())
                .flatMap(List::stream)
                .flatMap(part -> part instanceof Part.Fold fold ? fold.parts().stream() : Stream.of(part))
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public Optional<Button> button(String id) {
        Header header = page.state().header();
        return Stream.of(
                        sheet().actions().stream(),
                        header == null ? Stream.<Button>empty() : header.places().stream(),
                        header == null
                                ? Stream.<Button>empty()
                                : header.menu().stream()
                                        .filter(Part.Buttons.class::isInstance)
                                        .flatMap(row -> ((Part.Buttons) row).buttons().stream()),
                        all(Part.Buttons.class).stream().flatMap(row -> row.buttons().stream()),
                        all(Part.Slider.class).stream().flatMap(slider -> Stream.of(slider.less(), slider.more())),
                        all(Part.Cards.class).stream()
                                .flatMap(cards -> cards.cards().stream())
                                .map(Part.Card::button),
                        all(Part.Tiles.class).stream()
                                .flatMap(tiles -> tiles.tiles().stream())
                                .map(Part.Tile::button))
                .flatMap(buttons -> buttons)
                .filter(button -> button.id().equals(id))
                .findFirst();
    }

    public boolean canPress(String id) {
        return button(id).filter(Button::enabled).isPresent();
    }

    public SheetUser press(String... ids) {
        for (String id : ids) {
            assertThat(canPress(id)).as("%s on %s", id, sheet().id()).isTrue();
            button(id).orElseThrow().action().run();
        }
        return this;
    }

    public SheetUser type(String id, String text) {
        all(Part.Field.class).stream()
                .filter(field -> field.id().equals(id))
                .findFirst()
                .orElseThrow()
                .onInput()
                .enter(text);
        return this;
    }

    public SheetUser open(String file) {
        all(Part.FileButton.class).get(0).onOpen().enter(file);
        return this;
    }

    public SheetUser pass(double seconds) {
        for (int frame = 0; frame < Clock.ticks(seconds); frame++) {
            page.pass(100_000_000);
        }
        return this;
    }

    /** Plays the round on show to its result, and sends away every pig above that herd. */
    public SheetUser playKeeping(int herd, DeskDevice device) {
        for (int frame = 0; frame < 7000 && page.round().isPresent(); frame++) {
            Frame now = device.drawn.get(device.drawn.size() - 1);
            if (now.hasOrders() && now.seats().get(0).order() != herd) {
                page.round().orElseThrow().dragOrder(herd);
                page.round().orElseThrow().dropOrder();
            } else if (!now.hasOrders() && now.snapshot().pigs().size() > herd) {
                page.round().orElseThrow().tap(Tap.SEND);
            }
            page.pass(100_000_000);
        }
        return this;
    }

    /** The sheet's paragraphs, and what it says that the pupil has said. */
    public String words() {
        return Stream.concat(
                        all(Part.Paragraph.class).stream().map(Part.Paragraph::text),
                        all(Part.Said.class).stream().map(said -> said.label() + " = " + said.words()))
                .collect(Collectors.joining("\n"));
    }
}
