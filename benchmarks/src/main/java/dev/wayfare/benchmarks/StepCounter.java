package dev.wayfare.benchmarks;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Step;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bot whose simulated steps are counted from outside: every tick and input of every fork, and of the forks of those. */
final class StepCounter implements Bot {
    long steps;
    long forks;

    /** The odds of the last choice that it took, or 1 if that was no gamble. */
    double lastOdds;

    private final Bot bot;

    StepCounter(Bot bot) {
        this.bot = bot;
    }

    @Override
    public String name() {
        return bot.name();
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {

        Optional<Input> input = bot.decide(watched(Game.class, game), random);
        if (input.orElse(null) instanceof Input.Answer answer) {
            lastOdds = game.prompt().orElseThrow().choices().stream()
                    .filter(choice -> choice.id().equals(answer.picked()))
                    .map(Choice::odds)
                    .filter(Objects::nonNull)
                    .mapToDouble(Breakdown::total)
                    .findFirst()
                    .orElse(1);
        }
        return input;
    }

    private <T> T watched(Class<T> type, Object real) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Watch(real)));
    }

    private final class Watch implements InvocationHandler {
        private final Object real;

        Watch(Object real) {
            this.real = real;
        }

        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
                throws ReflectiveOperationException {
            // The inspector takes only the engine's own games.
            if (arguments != null && arguments[0] instanceof Game game) {
                arguments[0] = ((Watch) Proxy.getInvocationHandler(game)).real;
            }
            Object result = method.invoke(real, arguments);
            Class<?> type = method.getReturnType();
            steps += type == Step.class ? 1 : 0;
            forks += type == Game.class ? 1 : 0;
            return type == Game.class || type == Engine.class || type == Inspector.class
                    ? watched(type, result)
                    : result;
        }
    }
}
