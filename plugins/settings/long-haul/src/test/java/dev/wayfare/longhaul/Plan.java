package dev.wayfare.longhaul;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.WorldView;
import dev.wayfare.lab.Planner;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A player who has settled on one way out and a route to it. The planner answers the scenes on the way. */
final class Plan implements Bot {
    static final Map<String, String> ROUTES = Map.of(
            "cabin",
                    "cinder-wells saint-diesel junction glassmarket highwater junction saint-diesel junction glassmarket last-ferry",
            "steam",
                    "cinder-wells saint-diesel junction glassmarket highwater glassmarket junction saint-diesel junction glassmarket last-ferry",
            "harvest",
                    "cinder-wells saint-diesel junction glassmarket highwater glassmarket highwater junction glassmarket highwater glassmarket highwater");

    private final String way;
    private final List<String> route;
    private final Map<String, ToDoubleFunction<WorldView>> formulas = new HashMap<>();
    private Game game;
    private int leg;

    Plan(String way) {
        this.way = way;
        route = List.of(ROUTES.get(way).split(" "));
    }

    @Override
    public String name() {
        return way;
    }

    @Override
    public Optional<Input> decide(Game played, RandomStream random) {
        game = played;
        if (game.status() == Game.Status.IDLE) {
            return Optional.of(new Input.Act("travel", Data.EMPTY.with("town", town(leg++)), 1));
        }
        return game.prompt()
                .flatMap(prompt -> switch (prompt.page()) {
                    case "market" -> market(prompt);
                    case "yard" -> first(prompt, wantsOx() ? "ox" : "back");
                    case "inn" -> first(prompt, "supper", "back");
                    case "yarn/Purser" -> first(prompt, way.equals("cabin") ? "pay" : "go-down");
                    case "yarn/Pump", "yarn/Screw", "yarn/Chart" ->
                        first(prompt, "argue", "offer-to", "work-it", "make", "pay", "leave");
                    case "yarn/Crack" -> first(prompt, "unload", "pay", "climb");
                    default -> Optional.<Input>empty();
                })
                .or(() -> game.prompt()
                        .flatMap(any -> Planner.of(game.engine()).orElseThrow().decide(game, random)));
    }

    /** Past the end of the route it goes back and forth on the last road. */
    private String town(int at) {
        return route.get(at < route.size() ? at : route.size() - 2 + (at - route.size()) % 2);
    }

    private boolean wantsOx() {
        return is("oxen < 6 && day < 25 && money > 450");
    }

    private Optional<Input> market(Prompt prompt) {
        for (Choice sale : open(prompt, "sell/")) {
            String lot = lot(sale);
            boolean kept = way.equals("harvest")
                    ? lot.contains("cement") && is("poured < cement_needed")
                    : way.equals("steam") && lot.contains("diesel") && is("pump");
            if (!kept && is(lot + ".price > 0.8 * " + lot + ".good.worth")) {
                return most(prompt, sale);
            }
        }
        String errand = switch (way) {
            case "cabin" -> is("money >= fare") ? "ferry" : "none";
            case "steam" ->
                is("pump && screw && chart && goods.diesel.held >= engine_diesel")
                        ? "ferry"
                        : leg < 7
                                ? "none"
                                : is("here == 'junction' && money >= screw_price + 400")
                                        ? "screw"
                                        : is("here == 'saint-diesel' && money >= pump_price")
                                                ? "pump"
                                                : is("money >= chart_price") ? "chart" : "none";
            default -> is("poured < cement_needed ? goods.cement.held > 0 : money >= masons_price") ? "dam" : "none";
        };
        return first(prompt, errand)
                .or(() -> open(prompt, "food").stream()
                        .filter(any -> is("food_days < 9"))
                        .findFirst()
                        .flatMap(food -> most(prompt, food)))
                .or(() -> first(
                        prompt,
                        wantsOx()
                                ? "yard"
                                : is("!treated && money > 100 && any(p in people where p.aboard && p.spirit < 3)")
                                        ? "inn"
                                        : "none"))
                .or(() -> open(prompt, "buy/").stream()
                        .filter(buy -> gain(buy) > 3)
                        .max(Comparator.comparingDouble(this::gain))
                        .flatMap(buy -> most(prompt, buy)))
                .or(() -> first(prompt, "leave"));
    }

    /** What one would make in the next town. What the way out needs comes first. */
    private double gain(Choice buy) {
        String lot = lot(buy);
        boolean needed = way.equals("harvest")
                ? lot.contains("cement")
                        && town(leg).equals("highwater")
                        && is("poured + goods.cement.held < cement_needed")
                : way.equals("steam") && lot.contains("diesel") && is("pump && goods.diesel.held < engine_diesel");
        return needed
                ? 100
                : number(
                        "sum(m in lots where m.good == %1$s.good && m.town == '%2$s' && m.makes == 0: m.price) - %1$s.price"
                                .formatted(lot, town(leg)));
    }

    private static String lot(Choice choice) {
        return "lots['" + choice.id().replaceFirst(".*/", "") + "']";
    }

    private static List<Choice> open(Prompt prompt, String start) {
        return prompt.choices().stream()
                .filter(choice -> choice.open() && choice.id().startsWith(start))
                .toList();
    }

    private static Optional<Input> first(Prompt prompt, String... starts) {
        return List.of(starts).stream()
                .flatMap(start -> open(prompt, start).stream())
                .findFirst()
                .map(choice -> Input.Answer.to(prompt, choice.id()));
    }

    private Optional<Input> most(Prompt prompt, Choice choice) {
        return Optional.of(Input.Answer.to(
                prompt, choice.id(), game.asks().get(choice.id()).range().max()));
    }

    private boolean is(String condition) {
        return number(condition) != 0;
    }

    private double number(String formula) {
        return formulas.computeIfAbsent(formula, game.engine().inspector()::formula)
                .applyAsDouble(game.view());
    }
}
