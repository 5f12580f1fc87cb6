package dev.wayfare.lab;

import dev.wayfare.api.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts each change of a stat down to its source, for one game after another. Sums are made exact only between games,
 * which is cheaper.
 */
final class Ledger {
    private static final class Account {
        final Trace.Source source;

        /** The account of the same stat and entry, for another mod. */
        final @Nullable Account other;

        Trace.@Nullable Flow flow;
        double step;
        double gained;
        double lost;

        Account(Trace.Source source, @Nullable Account other) {
            this.source = source;
            this.other = other;
        }
    }

    /** A stat's number, and its accounts by entry. */
    private static final class Balance {
        final String stat;
        final double start;
        final Map<String, Account> accounts = new HashMap<>();
        double number;

        /** The account that was last used, and what for. That is most often the next one too. */
        private @Nullable Account latest;

        private @Nullable Object latestCause;

        Balance(String stat, double start) {
            this.stat = stat;
            this.start = start;
            number = start;
        }

        @SuppressWarnings("ReferenceEquality") // an equal cause merely takes the long way
        Account account(Change change) {
            Change.Origin origin = change.origin();
            Object cause = origin == null ? change.mod() : origin;
            if (latest == null || cause != latestCause) {
                latest = origin == null ? account(change.mod(), "") : account(origin.mod(), origin.entry());
                latestCause = cause;
            }
            return latest;
        }

        private Account account(String mod, String entry) {
            Account first = accounts.get(entry);
            for (Account account = first; account != null; account = account.other) {
                if (account.source.mod().equals(mod)) {
                    return account;
                }
            }
            Account opened = new Account(new Trace.Source(stat, mod, entry), first);
            accounts.put(entry, opened);
            return opened;
        }
    }

    private final Map<String, Double> starts;

    /** By the engine's own name of the part, since a string is found fastest by itself. */
    private final Map<String, Balance> balances = new HashMap<>();

    private final List<Account> inStep = new ArrayList<>();
    private final List<Account> inGame = new ArrayList<>();

    Ledger(Map<String, Double> starts) {
        this.starts = new HashMap<>();
        starts.forEach((stat, start) -> this.starts.put("stats." + stat, start));
    }

    /** Enters a change, if it is of a stat. */
    void enter(Change change) {
        Balance balance = balances.get(change.part());
        if (balance == null) {
            Double start = starts.get(change.part());
            if (start == null) {
                return;
            }
            balance = new Balance(change.part().substring("stats.".length()), start);
            balances.put(change.part(), balance);
        }
        double now = change.value() instanceof Double number
                ? number
                : change.value().equals(true) ? 1 : 0;
        if (now != balance.number) {
            Account account = balance.account(change);
            account.step += now - balance.number;
            balance.number = now;
            inStep.add(account);
        }
    }

    /** Closes a step, of which only each source's net change counts. */
    void close() {
        for (int i = 0; i < inStep.size(); i++) {
            Account account = inStep.get(i);
            boolean unused = account.gained + account.lost == 0;
            account.gained += account.step > 0 ? account.step : 0;
            account.lost -= account.step < 0 ? account.step : 0;
            account.step = 0;
            if (unused && account.gained + account.lost > 0) {
                inGame.add(account);
            }
        }
        inStep.clear();
    }

    /** Closes a game. */
    void addTo(Trace trace) {
        for (Account account : inGame) {
            if (account.flow == null) {
                account.flow = trace.flow(account.source);
            }
            account.flow.gained.add(Math.min(account.gained, Double.MAX_VALUE));
            account.flow.lost.add(Math.min(account.lost, Double.MAX_VALUE));
            account.gained = 0;
            account.lost = 0;
        }
        inGame.clear();
        balances.values().forEach(balance -> balance.number = balance.start);
    }
}
