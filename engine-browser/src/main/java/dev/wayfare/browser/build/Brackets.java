package dev.wayfare.browser.build;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import org.teavm.asm.ClassReader;
import org.teavm.asm.ClassWriter;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.LookupSwitchInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.TableSwitchInsnNode;

/**
 * TeaVM writes {@code a + (b + c)} and {@code a * (b / c)} without their brackets, which changes the last bit of a double.
 * This mends its class before that is loaded, so that a right operand always has the rule of a subtraction's.
 */
final class Brackets {
    private static final String RENDERER = "org/teavm/backend/javascript/rendering/StatementRenderer.class";

    private Brackets() {}

    /** Writes the mended class into a folder that comes first on the class path. */
    static void keep(Path folder) throws IOException {
        ClassNode renderer = new ClassNode();
        try (InputStream in = requireNonNull(ClassLoader.getSystemResourceAsStream(RENDERER))) {
            new ClassReader(in).accept(renderer, 0);
        }
        MethodNode binary = renderer.methods.stream()
                .filter(method -> method.name.equals("visitBinary") && method.desc.contains("Runnable"))
                .findFirst()
                .orElseThrow();
        AbstractInsnNode right = Arrays.stream(binary.instructions.toArray())
                .filter(step -> step.getOpcode() == Opcodes.TABLESWITCH || step.getOpcode() == Opcodes.LOOKUPSWITCH)
                .toList()
                .get(1);
        if (right instanceof TableSwitchInsnNode cases) {
            Collections.fill(cases.labels, cases.dflt);
        } else if (right instanceof LookupSwitchInsnNode cases) {
            Collections.fill(cases.labels, cases.dflt);
        }
        ClassWriter out = new ClassWriter(0);
        renderer.accept(out);
        Files.createDirectories(requireNonNull(folder.resolve(RENDERER).getParent()));
        Files.write(folder.resolve(RENDERER), out.toByteArray());
    }
}
