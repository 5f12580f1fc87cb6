package dev.wayfare.browser.build;

import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.internal.RecordShape;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pf4j.Extension;
import org.teavm.asm.ClassWriter;
import org.teavm.asm.Label;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.commons.GeneratorAdapter;
import org.teavm.asm.commons.Method;
import org.teavm.asm.commons.TableSwitchGenerator;

/** Writes the class {@code Compiled}, which has what reflection tells of some records and extensions. TeaVM checks no access. */
final class Tables {
    private static final String PACKAGE = "dev/wayfare/browser/";
    private static final Type SELF = Type.getObjectType(PACKAGE + "Compiled");
    private static final Type SHAPE = Type.getObjectType(PACKAGE + "CompiledShape");
    private static final String PART = RecordShape.Part.class.getName();
    private static final String DECLARED = RecordShape.Declared.class.getName();
    private static final String KNOWN = "dev.wayfare.browser.CompiledClasses$Known";

    private final List<Class<?>> records;
    private final List<Class<?>> extensions;
    private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);

    Tables(List<Class<?>> records, List<Class<?>> extensions) {
        this.records = records;
        this.extensions = extensions;
    }

    byte[] write() {
        out.visit(Opcodes.V1_5, Opcodes.ACC_FINAL, SELF.getInternalName(), null, "java/lang/Object", null);
        byName("int record(String)", records, GeneratorAdapter::push, code -> code.push(-1));
        byName(KNOWN + " extension(String)", extensions, this::extension, code -> code.push((String) null));
        byNumber("Object create(int)", extensions, (code, type) -> construct(code, type, new Class<?>[0]));
        byNumber(
                PART + "[] parts(int)",
                records,
                (code, type) ->
                        array(code, RecordShape.Part.class, RecordShape.of(type).parts(), part -> part(code, part)));
        byNumber("Object read(int, int, Record)", records, Tables::read);
        byNumber(
                "Record build(int, Object[])",
                records,
                (code, type) -> construct(
                        code,
                        type,
                        Arrays.stream(type.getRecordComponents())
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)));
        return out.toByteArray();
    }

    private void method(Method method, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, method, null, null, out);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    private void byName(
            String signature,
            List<Class<?>> types,
            BiConsumer<GeneratorAdapter, Integer> found,
            Consumer<GeneratorAdapter> otherwise) {
        method(Method.getMethod(signature), code -> {
            for (int i = 0; i < types.size(); i++) {
                Label next = code.newLabel();
                code.loadArg(0);
                code.push(types.get(i).getName());
                code.invokeVirtual(Type.getType(String.class), Method.getMethod("boolean equals(Object)"));
                code.ifZCmp(GeneratorAdapter.EQ, next);
                found.accept(code, i);
                code.returnValue();
                code.mark(next);
            }
            otherwise.accept(code);
        });
    }

    /** A method for each class, since one for all would be too long, and one that calls the right one. */
    private void byNumber(String signature, List<Class<?>> types, BiConsumer<GeneratorAdapter, Class<?>> body) {
        Method all = Method.getMethod(signature);
        IntFunction<Method> each = i -> new Method(all.getName() + i, all.getDescriptor());
        IntStream.range(0, types.size()).forEach(i -> method(each.apply(i), code -> body.accept(code, types.get(i))));
        method(
                all,
                code -> choose(code, 0, types.size(), i -> {
                    code.loadArgs();
                    code.invokeStatic(SELF, each.apply(i));
                }));
    }

    /** Returns the case of an argument, and goes on with null if there is none. */
    private static void choose(GeneratorAdapter code, int argument, int cases, IntConsumer body) {
        code.loadArg(argument);
        code.tableSwitch(IntStream.range(0, cases).toArray(), new TableSwitchGenerator() {
            @Override
            public void generateCase(int key, Label end) {
                body.accept(key);
                code.returnValue();
            }

            @Override
            public void generateDefault() {}
        });
        code.push((String) null);
    }

    private static void read(GeneratorAdapter code, Class<?> type) {
        RecordComponent[] parts = type.getRecordComponents();
        choose(code, 1, parts.length, i -> {
            code.loadArg(2);
            code.checkCast(Type.getType(type));
            code.invokeVirtual(Type.getType(type), Method.getMethod(parts[i].getAccessor()));
            code.valueOf(Type.getType(parts[i].getType()));
        });
    }

    private static void construct(GeneratorAdapter code, Class<?> type, Class<?>[] parameters) {
        code.newInstance(Type.getType(type));
        code.dup();
        for (int i = 0; i < parameters.length; i++) {
            code.loadArg(1);
            code.push(i);
            code.arrayLoad(Type.getType(Object.class));
            code.unbox(Type.getType(parameters[i]));
        }
        code.invokeConstructor(
                Type.getType(type),
                new Method(
                        "<init>",
                        Type.VOID_TYPE,
                        Arrays.stream(parameters).map(Type::getType).toArray(Type[]::new)));
    }

    private static <T> void array(GeneratorAdapter code, Class<T> type, List<T> items, Consumer<T> item) {
        code.push(items.size());
        code.newArray(Type.getType(type));
        for (int i = 0; i < items.size(); i++) {
            code.dup();
            code.push(i);
            item.accept(items.get(i));
            code.arrayStore(Type.getType(type));
        }
    }

    private static void part(GeneratorAdapter code, RecordShape.Part part) {
        code.push(part.name());
        declared(code, part.type());
        code.push(part.nullable());
        code.invokeStatic(SHAPE, Method.getMethod(PART + " part(String, " + DECLARED + ", boolean)"));
        Field field = part.annotation(Field.class);
        if (field != null) {
            Stream.of(field.name(), field.fallback(), field.refers(), field.keys())
                    .forEach(code::push);
            code.push(Type.getType(field.given()));
            List.of(field.inline(), field.opens(), field.scope()).forEach(flag -> code.push(flag.booleanValue()));
            code.invokeStatic(
                    SHAPE,
                    Method.getMethod(PART + " annotated(" + PART
                            + ", String, String, String, String, Class, boolean, boolean, boolean)"));
        }
    }

    private static void declared(GeneratorAdapter code, RecordShape.Declared type) {
        code.push(Type.getType(type.raw()));
        if (type.arguments().isEmpty()) {
            code.invokeStatic(SHAPE, Method.getMethod(DECLARED + " simple(Class)"));
        } else {
            code.push(type.name().replaceAll("[\\w.]*\\.", ""));
            array(code, RecordShape.Declared.class, type.arguments(), argument -> declared(code, argument));
            code.invokeStatic(SHAPE, Method.getMethod(DECLARED + " generic(Class, String, " + DECLARED + "[])"));
        }
    }

    private void extension(GeneratorAdapter code, int number) {
        Class<?> type = extensions.get(number);
        Extension extension = type.getAnnotation(Extension.class);
        code.push(number);
        code.push(Type.getType(type));
        code.push(extension == null ? 0 : extension.ordinal());
        code.push(
                extension == null
                        ? ""
                        : Arrays.stream(extension.plugins()).map(id -> " " + id).collect(Collectors.joining()));
        code.push(Arrays.stream(type.getMethods())
                .anyMatch(
                        method -> method.getName().equals("update") && method.getDeclaringClass() != GamePlugin.class));
        code.invokeStatic(
                Type.getObjectType(PACKAGE + "CompiledClasses"),
                Method.getMethod(KNOWN + " known(int, Class, int, String, boolean)"));
    }
}
