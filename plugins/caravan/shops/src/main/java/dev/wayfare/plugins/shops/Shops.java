package dev.wayfare.plugins.shops;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Pool;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Opens the page {@code shop} for an entry of {@code shops.json}: by chance, or on arrival in its town. */
@Extension
public final class Shops implements GamePlugin {
    record Rules(
            @Field(fallback = "\"money\"") Stat currency,
            @Field(fallback = "0.5") Formula perDay,
            @Field(fallback = "100") Formula ticksPerDay,
            @Field(fallback = "0") Formula spread,
            Condition when,
            @Field(name = "do") Effect effect) {}

    record Shop(
            String id,
            Condition when,
            @Field(fallback = "1") Formula weight,
            @Field(refers = "towns") @Nullable String town,
            boolean offersAll,
            Phrase name,
            Phrase text,
            @Field(refers = Field.ASSETS) @Nullable String image,
            Map<String, Good> goods) {}

    record Good(
            Formula price,
            @Field(given = Sale.class) Phrase text,
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome) {}

    record Sale(long price) {}

    record Bought(String shop, String good, long price) {}

    /** The prices hold for the whole visit. */
    record Visit(String shop, Map<String, Long> prices) {}

    private static final DialogKey<Visit> VISIT = DialogKey.of("shop", Visit.class);

    private static final EventKey<Bought> BOUGHT = EventKey.of("bought", Bought.class);

    private boolean announces;
    private Formula scale;
    private Rules rules;
    private Map<String, Shop> shops;
    private Pool<Shop> roadside;
    private final Map<String, List<Map.Entry<String, Good>>> goodsById = new HashMap<>();

    @Override
    public void init(Setup setup) {
        shops = setup.content("shops", Shop.class);
        shops.forEach((id, shop) -> goodsById.put(id, List.copyOf(new TreeMap<>(shop.goods()).entrySet())));
        Map<String, Shop> roaming = new TreeMap<>(shops);
        roaming.values().removeIf(shop -> shop.town() != null);
        roadside = setup.pool(roaming, Shop::when, Shop::weight);
        setup.dialog(VISIT, this::page);
        setup.on("arrive", (world, event) -> {
            for (Shop shop : shops.values()) {
                if (shop.town() != null
                        && shop.town().equals(event.payload().get("town"))
                        && shop.when().holds(world)) {
                    open(shop, world);
                }
            }
        });
        scale = setup.formula("shop_price_scale");
        announces = setup.isFree("events/" + BOUGHT.id());
        if (announces) {
            setup.emits(BOUGHT);
        }
        setup.firing(Shop.class, (world, shop) -> open(shop, world));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        double chance = rules.perDay().number(world) / rules.ticksPerDay().number(world);
        if (world.random().chance(chance) && !world.hasDialog() && rules.when().holds(world)) {
            roadside.draw(world).ifPresent(shop -> {
                rules.effect().run(world, Data.EMPTY);
                open(shop, world);
            });
        }
    }

    private void open(Shop shop, WorldState world) {
        world.cite(shop);
        RandomStream random = world.random();
        List<Map.Entry<String, Good>> stock = new ArrayList<>(requireNonNull(goodsById.get(shop.id())));
        int offered = shop.offersAll() || stock.isEmpty() ? stock.size() : random.between(1, stock.size());
        double spread = rules.spread().number(world);
        Map<String, Long> prices = new TreeMap<>();
        while (prices.size() < offered) {
            Map.Entry<String, Good> good = stock.remove(random.between(0, stock.size() - 1));
            double factor = 1 - spread + 2 * spread * random.uniform();
            prices.put(
                    good.getKey(),
                    Math.max(0, Math.round(good.getValue().price().number(world) * factor * scale.number(world))));
        }
        world.open(VISIT, new Visit(shop.id(), prices));
    }

    private Dialog page(WorldView view, Visit visit) {
        Shop shop = requireNonNull(shops.get(visit.shop()), visit.shop());
        Dialog page = Dialog.saying(shop.text().text(view))
                .titled(shop.name().text(view))
                .picturing(shop.image());
        double purse = view.get(rules.currency());
        for (Map.Entry<String, Good> good : shop.goods().entrySet()) {
            Long price = visit.prices().get(good.getKey());
            if (price != null) {
                Text offer = good.getValue().text().text(view, Data.of(new Sale(price)));
                page = page.choice(
                        good.getKey(),
                        offer,
                        world -> buy(good.getValue(), new Bought(shop.id(), good.getKey(), price), visit, world));
                page = purse >= price ? page : page.lock(good.getKey(), Text.of("shops.short", "short", price - purse));
            }
        }
        return page;
    }

    private void buy(Good good, Bought bought, Visit visit, WorldState world) {
        long price = bought.price();
        world.add(rules.currency(), (double) -price);
        good.effect().run(world, Data.of(new Sale(price)), good.outcome(), Tone.NEUTRAL);
        if (announces) {
            world.emit(BOUGHT, bought);
        }
        world.open(VISIT, visit);
    }
}
