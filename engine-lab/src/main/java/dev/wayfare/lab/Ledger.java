package dev.wayfare.lab;

import dev.wayfare.api.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts each change of a stat in one game down to its source. Sums are made exact only between games, which is cheaper. */
final class Ledger {
    private static final class Account {
        final Trace.Source source;
        double step;
        double gained;
        double lost;

        Account(Trace.Source source) {
            this.source = source;
        }
    }

    /** A stat's number, and the account that it was last changed on, which is most often the next one too. */
    private static final class Balance {
        final String stat;
        double number;

        @Nullable
        Account latest;

        Balance(String stat, double number) {
            this.stat = stat;
            this.number = number;
        }
    }

    private final Map<String, Balance> balances = new HashMap<>();
    private final Map<Trace.Source, Account> accounts = new HashMap<>();
    private final List<Account> open = new ArrayList<>();

    Ledger(Map<String, Double> starts) {
        starts.forEach((stat, start) -> balances.put("stats." + stat, new Balance(stat, start)));
    }

    /** Enters a change, if it is of a stat. */
    void enter(Change change) {
        Balance balance = balances.get(change.part());
        if (balance == null) {
            return;
        }
        double now = change.value() instanceof Double number
                ? number
                : change.value().equals(true) ? 1 : 0;
        String mod = change.origin() == null ? change.mod() : change.origin().mod();
        String entry = change.origin() == null ? "" : change.origin().entry();
        Account account = balance.latest;
        if (account == null
                || !account.source.mod().equals(mod)
                || !account.source.entry().equals(entry)) {
            account = accounts.computeIfAbsent(new Trace.Source(balance.stat, mod, entry), Account::new);
            balance.latest = account;
        }
        account.step += now - balance.number;
        balance.number = now;
        open.add(account);
    }

    /** Closes a step, of which only each source's net change counts. */
    void close() {
        for (Account account : open) {
            account.gained += account.step > 0 ? account.step : 0;
            account.lost -= account.step < 0 ? account.step : 0;
            account.step = 0;
        }
        open.clear();
    }

    void addTo(Trace trace) {
        accounts.forEach((source, account) -> {
            if (account.gained + account.lost > 0) {
                trace.flow(source).gained.add(Math.min(account.gained, Double.MAX_VALUE));
                trace.flow(source).lost.add(Math.min(account.lost, Double.MAX_VALUE));
            }
        });
    }
}
