package dev.wayfare.benchmarks;

import java.util.SplittableRandom;

/** The wasteland's rules as one flat loop, played by the random bot: the same work with no engine at all. */
final class CaravanBaseline {
    private static final int TICKS_PER_DAY = 100;
    private static final double REACH = 10;
    private static final double SPACING = 100;
    private static final int CREW = 0, OXEN = 1, FOOD = 2, GUNS = 3, MONEY = 4, CARGO = 5;

    private static final int[][] TOWNS = {
        {64, 64}, {744, 32}, {128, 234}, {438, 128}, {288, 332}, {632, 242}, {802, 428}
    };
    /** Stat, bound. */
    private static final int[][] EVENTS = {
        {CREW, -4}, {CREW, -3}, {CREW, 2}, {FOOD, -10}, {FOOD, -15}, {FOOD, -5}, {FOOD, 20}, {FOOD, 20},
        {FOOD, 30}, {FOOD, 10}, {FOOD, 5}, {MONEY, -50}, {MONEY, 15}, {MONEY, 5}, {MONEY, 5}, {MONEY, 12},
        {OXEN, -1}, {OXEN, 1}
    };
    /** Per shop and good: stat, amount, base price. */
    private static final int[][][] SHOPS = {
        {{FOOD, 20, 50}, {OXEN, 1, 200}, {GUNS, 2, 50}},
        {{FOOD, 30, 50}, {OXEN, 1, 200}, {GUNS, 2, 20}, {CREW, 1, 200}},
        {{FOOD, 20, 60}, {OXEN, 1, 300}, {GUNS, 2, 80}, {CREW, 1, 300}}
    };
    /** People, guns. */
    private static final int[][] GANGS = {{4, 3}, {6, 12}, {2, 1}, {8, 4}};
    /** Stat, amount. */
    private static final int[][] DROPS = {{CARGO, 100}, {CARGO, 10}, {FOOD, 10}, {GUNS, 1}};

    private static final int[] START = {8, 4, 300, 4, 1000, 250};
    private static final double EVENT_CHANCE = 1.0 / TICKS_PER_DAY;

    private final SplittableRandom random;
    private final int[] stock = START.clone();
    private double x = TOWNS[0][0], y = TOWNS[0][1], distance, lastShop, lastGang;
    private int town, ticks;
    private boolean starved, deserted;

    private CaravanBaseline(SplittableRandom random) {
        this.random = random;
    }

    private void play() {
        depart();
        while (!over()) {
            tick();
        }
    }

    private void depart() {
        int pick = random.nextInt(TOWNS.length - 1);
        town = pick >= town ? pick + 1 : pick;
        lastShop = distance;
        lastGang = distance;
    }

    private void tick() {
        boolean arrived = move();
        if (ticks++ % TICKS_PER_DAY == 0) {
            lose(FOOD, 3 * stock[CREW]);
        }
        if (arrived) {
            trade();
            checkDeath();
            depart();
            return;
        }
        if (random.nextDouble() < EVENT_CHANCE) {
            randomEvent();
        }
        checkDeath();
        if (over()) {
            return;
        }
        if (distance - lastShop >= SPACING && random.nextDouble() < 0.5 / TICKS_PER_DAY) {
            shop();
        } else if (distance - lastGang >= SPACING && random.nextDouble() < 0.1 / TICKS_PER_DAY) {
            bandits();
            checkDeath();
        } else {
            shedLoad();
        }
    }

    private boolean move() {
        double dx = TOWNS[town][0] - x, dy = TOWNS[town][1] - y;
        double left = Math.sqrt(dx * dx + dy * dy);
        if (left <= REACH) {
            return true;
        }
        double step = (38 + 17 * Math.max(0, 1 - weight() / capacity())) / TICKS_PER_DAY;
        x += dx / left * step;
        y += dy / left * step;
        distance += step;
        return false;
    }

    private void trade() {
        stock[MONEY] += 2 * stock[CARGO];
        stock[CARGO] = Math.min(stock[MONEY], 150 * stock[OXEN]);
        stock[MONEY] -= stock[CARGO];
    }

    private void randomEvent() {
        int[] event = EVENTS[random.nextInt(EVENTS.length)];
        int amount = 1 + random.nextInt(Math.abs(event[1]));
        if (event[1] < 0) {
            lose(event[0], amount);
        } else {
            stock[event[0]] += amount;
        }
    }

    private void shop() {
        lastShop = distance;
        int[][] goods = SHOPS[random.nextInt(SHOPS.length)].clone();
        int[] prices = new int[1 + random.nextInt(goods.length)];
        for (int i = 0; i < prices.length; i++) {
            int pick = i + random.nextInt(goods.length - i);
            int[] good = goods[pick];
            goods[pick] = goods[i];
            goods[i] = good;
            prices[i] = (int) Math.round(good[2] * (0.7 + 0.6 * random.nextDouble()));
        }
        while (true) {
            int pick = random.nextInt(prices.length + 1);
            if (pick == prices.length) {
                return;
            }
            if (prices[pick] <= stock[MONEY]) {
                stock[MONEY] -= prices[pick];
                stock[goods[pick][0]] += goods[pick][1];
            }
        }
    }

    private void bandits() {
        lastGang = distance;
        int[] gang = GANGS[random.nextInt(GANGS.length)];
        int people = gang[0], guns = gang[1];
        if (random.nextBoolean()) {
            flee(guns);
        } else if (random.nextDouble() < 0.75) {
            fight(guns);
        } else {
            talk(people, guns, random.nextDouble());
        }
    }

    private void fight(int guns) {
        int tactic = random.nextInt(3);
        if (tactic == 2) {
            flee(guns);
            return;
        }
        int divisor = tactic + 1;
        lose(CREW, damage(guns) / divisor);
        if (stock[CREW] > 0) {
            stock[GUNS] += guns / divisor;
            stock[MONEY] += 5 * guns / divisor;
        }
    }

    private void talk(int people, int guns, double fed) {
        int price = fed < 0.5 ? (int) (60 * fed) : 60;
        int willing = fed < 0.5 ? people : (int) (random.nextDouble() * people / 2);
        int recruits = price == 0 ? willing : Math.min(willing, stock[MONEY] / price);
        if (recruits > 0 && random.nextBoolean()) {
            stock[CREW] += recruits;
            stock[GUNS] += (recruits * guns + people - 1) / people;
            stock[MONEY] -= recruits * price;
        } else if (fed <= 0.2 && random.nextBoolean()) {
            stock[CREW] += people;
            stock[GUNS] += guns;
        }
    }

    private void flee(int guns) {
        lose(CREW, Math.min(stock[CREW] - 1, (int) Math.ceil(0.7 * damage(guns))));
        lose(OXEN, (int) Math.ceil(0.75 * stock[OXEN]));
        lose(FOOD, (int) Math.ceil(0.85 * stock[FOOD]));
        lose(MONEY, (int) Math.ceil(0.95 * stock[MONEY]));
        lose(CARGO, (int) Math.ceil(0.75 * stock[CARGO]));
    }

    private int damage(int guns) {
        double hit = 2 * guns * random.nextDouble() / Math.sqrt(1 + Math.max(0, stock[GUNS] - guns));
        return Math.min(stock[CREW], (int) Math.round(hit));
    }

    private void shedLoad() {
        while (weight() > capacity() && !over()) {
            int[] drop = DROPS[random.nextInt(DROPS.length)];
            lose(drop[0], drop[1]);
            checkDeath();
        }
    }

    private void checkDeath() {
        if (stock[FOOD] == 0 && stock[OXEN] > 0) {
            stock[OXEN]--;
            stock[FOOD] += 40;
        }
        starved = stock[FOOD] == 0;
        deserted = !starved && stock[CREW] == 0;
    }

    private boolean over() {
        return starved || deserted;
    }

    private void lose(int stat, int amount) {
        stock[stat] -= Math.min(stock[stat], amount);
    }

    private double weight() {
        return 0.6 * stock[FOOD] + 5 * stock[GUNS] + stock[CARGO];
    }

    private double capacity() {
        return 200 * stock[OXEN] + 30 * stock[CREW];
    }

    /** Plays so many games, and returns their ticks. */
    static long play(int runs, SplittableRandom seeds) {
        long ticks = 0;
        for (int run = 0; run < runs; run++) {
            CaravanBaseline game = new CaravanBaseline(seeds.split());
            game.play();
            ticks += game.ticks;
        }
        return ticks;
    }
}
