package dev.wayfare.browser.build;

import static java.util.Objects.requireNonNull;

import dev.wayfare.browser.standins.Casts;
import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Makes arithmetic give what it gives on a JVM. In TeaVM's JavaScript a cast wraps round or throws, and a float is a double. */
public final class Arithmetic implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith("org.teavm.") || type.getName().equals(Casts.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            for (BasicBlock block : program == null ? List.<BasicBlock>of() : program.getBasicBlocks()) {
                List<Instruction> instructions = new ArrayList<>();
                block.forEach(instructions::add);
                instructions.forEach(instruction -> mend(instruction, requireNonNull(program)));
            }
        }
    }

    private static void mend(Instruction instruction, Program program) {
        if (instruction instanceof CastNumberInstruction cast) {
            boolean fractional = cast.getSourceType() == NumericOperandType.DOUBLE
                    || cast.getSourceType() == NumericOperandType.FLOAT;
            if (cast.getTargetType() == NumericOperandType.FLOAT) {
                Variable rounded = cast.getReceiver();
                cast.setReceiver(program.createVariable());
                follow(cast, "toFloat", cast.getReceiver(), rounded, float.class, float.class);
            } else if (fractional && cast.getTargetType() != NumericOperandType.DOUBLE) {
                boolean wide = cast.getTargetType() == NumericOperandType.LONG;
                follow(
                        cast,
                        wide ? "toLong" : "toInt",
                        cast.getValue(),
                        cast.getReceiver(),
                        double.class,
                        wide ? long.class : int.class);
                cast.delete();
            }

        } else if (instruction instanceof BinaryInstruction sum
                && sum.getOperandType() == NumericOperandType.FLOAT
                && !sum.getOperation().name().startsWith("COMPARE")) {
            Variable rounded = sum.getReceiver();
            sum.setReceiver(program.createVariable());
            follow(sum, "toFloat", sum.getReceiver(), rounded, float.class, float.class);
        }
    }

    private static void follow(
            Instruction instruction, String cast, Variable from, Variable to, Class<?>... signature) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(Casts.class, cast, signature));
        call.setArguments(from);
        call.setReceiver(to);
        call.setLocation(instruction.getLocation());
        instruction.insertNext(call);
    }
}
