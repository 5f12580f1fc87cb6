package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The questions about saving and loading. */
record SaveMenus(TerminalSession play, Saves saves, Words words) {
    private static final int LISTED = 30;

    /** Offers the newest game that can go on, if there is one. */
    Optional<Question> greeting() {
        return slots().stream().filter(each -> !each.slot().over()).findFirst().map(newest -> {
            Question.Item resume = item(newest);
            Choice choice = resume.choice();
            Choice offer = new Choice("continue", Text.of("terminal.continue"), choice.hint(), choice.lock(), null);
            return menu(
                    new Question.Item(offer, resume.pick()), Question.item("new-game", play::offerOptions), loadItem());
        });
    }

    Question main() {
        return menu(
                Question.item("save-as", () -> ask("save-name", this::saveAs)),
                loadItem(),
                Question.item("export", () -> askForFile(file -> play.game().save(file))),
                Question.item("import", () -> ask("file", typed -> play.resume(Path.of(typed)))),
                Question.item(
                        "export-replay", () -> askForFile(file -> play.game().saveReplay(file))),
                Question.item("export-line", () -> {
                    play.parting = play.game().saveLine();
                    play.leave();
                }),
                Question.item("import-line", () -> ask("line", typed -> play.resume(saves.importLine(typed)))),
                back());
    }

    /** Asked before leaving a game that could not be saved. */
    Question unsaved(Runnable anyway) {
        Question.Item export =
                Question.item("export", () -> askForFile(file -> play.game().save(file)));
        return new Question(
                words.own("saves"),
                words.own("unsaved"),
                List.of(export, Question.item("anyway", anyway), back()),
                null);
    }

    private Question.Item loadItem() {
        Engine engine = play.game().engine();
        return Question.item("load", () -> {
            List<Question.Item> items = new ArrayList<>(
                    slots().stream().limit(LISTED).map(this::item).toList());
            saves.asides().stream()
                    .filter(copy -> copy.setting().equals(engine.setting().id()))
                    .forEach(copy -> items.add(new Question.Item(
                            new Choice(
                                    copy.file(),
                                    Text.of("terminal.merge"),
                                    Text.verbatim(when(copy.saved())),
                                    null,
                                    null),
                            () -> {
                                saves.mergeBack(engine, copy);
                                play.tell(words.own("merged"));
                            })));
            items.add(back());
            play.interject(menu(items.toArray(Question.Item[]::new)));
        });
    }

    private String when(Instant saved) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)
                .withLocale(words.locale())
                .format(saved.atZone(ZoneId.systemDefault()));
    }

    private List<Saves.Listing> slots() {
        String setting = play.game().engine().setting().id();
        return saves.listings().stream()
                .filter(each -> each.slot().setting().equals(setting)
                        && !(each.slot().auto() && each.slot().over()))
                .toList();
    }

    /** A damaged save stands for its backup, or is locked if it has none. */
    private Question.Item item(Saves.Listing listing) {
        Saves.Slot slot = listing.slot();
        String when = when(slot.saved());
        String damage = listing.damage() == null
                ? null
                : Path.of(slot.file()).getFileName() + ": " + words.of(listing.damage());
        Text hint = damage != null
                ? Text.of("terminal.backup", "why", damage)
                : Text.verbatim(slot.stamp() == null ? when : words.of(slot.stamp()) + ", " + when);
        Text name = slot.auto()
                ? Text.of("terminal.autosave", "seed", String.valueOf(requireNonNullElse(listing.seed(), "?")))
                : Text.verbatim(slot.name());
        Text lock = damage != null && !slot.backup() ? Text.verbatim(damage) : null;
        return new Question.Item(new Choice(slot.file(), name, hint, lock, null), () -> play.resume(slot));
    }

    private void saveAs(String name) {
        if (play.session().saveAs(name, false)) {
            saved(name);
        } else {
            confirm(name, () -> play.session().saveAs(name, true));
        }
    }

    private void askForFile(Consumer<Path> write) {
        ask("file", typed -> {
            Path file = Path.of(typed).toAbsolutePath();
            if (Files.exists(file)) {
                confirm(file.toString(), () -> write.accept(file));
            } else {
                write.accept(file);
                saved(file.toString());
            }
        });
    }

    private void confirm(String name, Runnable replace) {
        Question.Item yes = Question.item("replace", () -> {
            replace.run();
            saved(name);
        });
        play.interject(new Question(words.own("saves"), words.own("taken", "name", name), List.of(back(), yes), null));
    }

    private void saved(String name) {
        play.tell(words.own("saved", "name", name));
    }

    private void ask(String key, Consumer<String> answer) {
        play.interject(new Question(words.own("saves"), words.own(key), List.of(), typed -> {
            if (!typed.isBlank()) {
                answer.accept(typed.strip());
            }
        }));
    }

    private static Question.Item back() {
        return Question.item("back", () -> {});
    }

    private Question menu(Question.Item... items) {
        return new Question(words.own("saves"), "", List.of(items), null);
    }
}
