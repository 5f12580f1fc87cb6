package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.World;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An {@code image} field: a file under {@code assets/}, or a formula that gives one. */
public final class Picture {
    private static final Pattern FILE = Pattern.compile("(?is).*\\.(svg|png|jpe?g|gif|webp|avif)");

    private Code code;

    Picture(Node node, Site site, Linker linker, Names names) {
        String written = node.string();
        code = Code.ofConstant(written);
        linker.later(site, scope -> {
            if (FILE.matcher(written).matches() || names.hasAsset(written)) {
                names.refer(Field.ASSETS, "", written, node.at());
                return;
            }
            try {
                Syntax syntax = Parser.formula(node);
                Compiler compiler = new Compiler(names, scope, node.at(), new Reads());
                code = compiler.expect(Type.ID, syntax);
                checkFiles(syntax, compiler, names);
            } catch (Mistake mistake) {
                linker.findings.warnings.add(mistake.spot()
                        .warning("no mod has " + Spelling.quote(written) + " under assets/."
                                + names.suggestAsset(written) + " Nor is it a formula: " + mistake.message()));
            }
        });
    }

    private static void checkFiles(Syntax syntax, Compiler compiler, Names names) {
        if (syntax instanceof Syntax.Ternary either) {
            checkFiles(either.then(), compiler, names);
            checkFiles(either.otherwise(), compiler, names);
        } else if (syntax instanceof Syntax.Literal literal
                && literal.value() instanceof String file
                && !file.isEmpty()) {
            names.refer(Field.ASSETS, "", file, compiler.at(syntax));
        }
    }

    /** Its file, if that is the same in any world. */
    @Nullable
    String fixed() {
        return (String) code.constant();
    }

    /** The file just now, or null for none. */
    static @Nullable String path(@Nullable Picture picture, World world, Data given) {
        String path = picture == null ? "" : (String) picture.code.any().of(world, given);
        return path.isEmpty() ? null : path;
    }
}
