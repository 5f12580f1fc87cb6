package dev.wayfare.plugins.dice;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.List;

/** The moves as actions, with every illegal target locked and its reason given. */
record MoveActions(Position position, WorldView view) {
    Action action(Move.Kind kind) {
        Text name = Text.of("dice.move." + kind.id());
        Table.Rules rules = position.table().rules();
        Action.Parameter die = new Action.OneOf(
                "die",
                Text.of("dice.argument.die"),
                position.targets(kind).stream().map(this::choice).toList());
        Action.Parameter power = range("power", Move.WEAKEST, 1);
        List<Action.Parameter> parameters = switch (kind) {
            case THROW ->
                List.of(
                        die,
                        range("start", 0, 1),
                        range("direction", -Move.WIDEST, Move.WIDEST),
                        power,
                        range("pitch", 0, Move.STEEPEST));
            case NUDGE -> List.of(die, range("direction", -180, 180), power);
            case POUR ->
                List.of(
                        range("x", -rules.width() / 2, rules.width() / 2),
                        range("y", -rules.depth() / 2, rules.depth() / 2));
            default -> List.of(die);
        };
        return new Action(name, parameters, position.objection(kind));
    }

    private static Action.Range range(String name, double min, double max) {
        return new Action.Range(name, Text.of("dice.argument." + name), min, max, false);
    }

    private Choice choice(Move move) {
        Text text = move.kind() == Move.Kind.SWAP
                ? Text.of("dice.pair", "own", name(move.die()), "other", name(move.other()))
                : name(move.die());
        return new Choice(move.target(), text, null, position.objection(move), null);
    }

    Text name(int place) {
        Die die = position.match().dice().get(place);
        return Text.of(
                "dice.die",
                "owner",
                position.table().seats().get(die.seat()).name().text(view),
                "number",
                place + 1,
                "pips",
                die.pips());
    }
}
