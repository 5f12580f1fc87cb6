package dev.wayfare.browser.build;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.JvmOnly;
import dev.wayfare.browser.maths.Exact;
import dev.wayfare.browser.standins.Containers;
import dev.wayfare.browser.standins.For;
import dev.wayfare.browser.standins.Numbers;
import dev.wayfare.browser.standins.Seams;
import dev.wayfare.browser.standins.Streams;
import dev.wayfare.browser.standins.Texts;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Puts the stand-ins in place, and empties the methods that are {@link JvmOnly}. */
public final class Grafts implements ClassHolderTransformer {
    private static final List<Class<?>> STAND_INS =
            List.of(Seams.class, Numbers.class, Texts.class, Containers.class, Streams.class);

    /** By the class that each goes into. */
    private final Map<String, List<Method>> standIns = new HashMap<>();

    public Grafts() {
        for (Class<?> source : STAND_INS) {
            for (Method method : publicStatic(source)) {
                For where = requireNonNullElse(method.getAnnotation(For.class), source.getAnnotation(For.class));
                Arrays.stream(where.value()).forEach(target -> add(target, method));
            }
        }
        publicStatic(Exact.class)
                .forEach(method ->
                        List.of("java.lang.StrictMath", "java.lang.Math").forEach(target -> add(target, method)));
    }

    private static List<Method> publicStatic(Class<?> source) {
        return Arrays.stream(source.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    private void add(String target, Method method) {
        standIns.computeIfAbsent(target, unused -> new ArrayList<>()).add(method);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            if (method.getAnnotations().get(JvmOnly.class.getName()) != null) {
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct(UnsupportedOperationException.class)
                        .raise();
            }
        }
        // It would look for a logging library.
        if (type.getName().equals("org.slf4j.LoggerFactory")) {
            List.copyOf(type.getMethods()).forEach(type::removeMethod);
        }
        standIns.getOrDefault(type.getName(), List.of()).forEach(standIn -> graft(type, standIn));
    }

    private static void graft(ClassHolder type, Method standIn) {
        boolean instance =
                standIn.getParameterCount() > 0 && standIn.getParameters()[0].isAnnotationPresent(For.Self.class);
        ValueType[] signature = Stream.concat(
                        Arrays.stream(standIn.getParameterTypes()), Stream.of(standIn.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder method =
                new MethodHolder(standIn.getName(), Arrays.copyOfRange(signature, instance ? 1 : 0, signature.length));
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        method.setLevel(AccessLevel.PUBLIC);
        if (!instance) {
            method.getModifiers().add(ElementModifier.STATIC);
        }

        Program program = new Program();
        // The first variable of any method is its instance, whether it has one or not.
        Variable[] given = Stream.generate(program::createVariable)
                .limit(method.parameterCount() + 1L)
                .toArray(Variable[]::new);
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(standIn.getDeclaringClass().getName(), standIn.getName(), signature));
        call.setArguments(Arrays.copyOfRange(given, instance ? 0 : 1, given.length));
        call.setReceiver(standIn.getReturnType() == void.class ? null : program.createVariable());
        ExitInstruction exit = new ExitInstruction();
        exit.setValueToReturn(call.getReceiver());
        program.createBasicBlock().addAll(List.of(call, exit));
        method.setProgram(program);
        type.addMethod(method);
    }
}
