package dev.wayfare.plugins.physics;

import dev.wayfare.api.RandomStream;
import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Pose;
import dev.wayfare.plugins.dice.Position;
import dev.wayfare.plugins.dice.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/**
 * One throw in ode4j, built afresh from the resting poses, since its state in mid-flight cannot be restored. Lengths
 * here are in dice. Contacts are made in a fixed order, and {@code step} is used because {@code quickStep} draws from
 * a static generator.
 */
final class Scene {
    private static final int STEPS_A_SECOND = 120;
    private static final int STEPS_A_FRAME = 2;
    private static final int MOST_STEPS = 20 * STEPS_A_SECOND;
    private static final int STILL_STEPS = 12;
    private static final double STILL = 0.08;
    private static final double AUDIBLE = 2;
    private static final double FALLEN = -4;
    private static final double DIAGONAL = Math.sqrt(3);
    private static final int CONTACTS = 4;

    static {
        OdeHelper.initODE2(0);
    }

    /** A die in the scene. */
    private static final class Cube {
        final int die;
        final DBody body;
        final DGeom box = OdeHelper.createBox(1, 1, 1);
        Film.@Nullable Track track;
        int still;

        Cube(int die, DWorld world, Pose pose, double scale) {
            this.die = die;
            body = OdeHelper.createBody(world);
            DMass mass = OdeHelper.createMass();
            mass.setBox(1, 1, 1, 1);
            body.setMass(mass);
            body.setPosition(pose.x() / scale, pose.y() / scale, pose.z() / scale);
            body.setQuaternion(new DQuaternion(pose.qw(), pose.qx(), pose.qy(), pose.qz()));
            box.setBody(body);
        }

        boolean hasFallen() {
            return body.getPosition().get2() < FALLEN;
        }
    }

    private final Position position;
    private final Physics.Rules rules;
    private final double scale;
    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup joints = OdeHelper.createJointGroup();
    private final DGeom felt;
    private final List<DGeom> boards = new ArrayList<>();
    private final List<Cube> cubes = new ArrayList<>();
    private final List<Film.Knock> knocks = new ArrayList<>();
    private int step;

    Scene(Position position, Physics.Rules rules) {
        this.position = position;
        this.rules = rules;
        Table.Rules table = position.table().rules();
        scale = table.die();
        world.setGravity(0, 0, -table.gravity() / scale);
        world.setCFM(1e-5);
        world.setContactSurfaceLayer(0.002);
        world.setContactMaxCorrectingVel(4);
        felt = box(new Table.Board(0, 0, table.width(), table.depth(), 2 * scale), -scale);
        position.table().boards().forEach(board -> boards.add(box(board, board.height() / 2)));
    }

    private DGeom box(Table.Board size, double z) {
        DGeom box = OdeHelper.createBox(size.width() / scale, size.depth() / scale, size.height() / scale);
        box.setPosition(size.x() / scale, size.y() / scale, z / scale);
        return box;
    }

    void launch(Dice.Cast cast, RandomStream random) {
        List<Die> dice = position.match().dice();
        for (int die = 0; die < dice.size(); die++) {
            Pose pose = die == cast.die() && cast.thrown()
                    ? inHand(cast, random)
                    : dice.get(die).pose();
            if (pose == null) {
                continue;
            }
            Cube cube = new Cube(die, world, pose, scale);
            cubes.add(cube);
            if (die == cast.die()) {
                cube.body.setLinearVel(cast.vx() / scale, cast.vy() / scale, cast.vz() / scale);
                DoubleSupplier spin = () -> rules.spin() * (2 * random.uniform() - 1);
                // A finger pushes above the middle, which tips the die forwards.
                double tip = cast.thrown() ? 0 : (0.3 + random.uniform()) / scale;
                cube.body.setAngularVel(
                        cast.thrown()
                                ? new DVector3(spin.getAsDouble(), spin.getAsDouble(), spin.getAsDouble())
                                : new DVector3(-tip * cast.vy(), tip * cast.vx(), 0));
            } else if (pose.z() < 0.51 * scale) {
                // One that lies flat sleeps until it is touched. Any other may have lost what it leant on.
                cube.body.disable();
            }
        }
    }

    /** Faces are fair only from a uniformly random orientation. The hand is raised above any die that is under it. */
    private Pose inHand(Dice.Cast cast, RandomStream random) {
        double split = random.uniform();
        double a = 2 * Math.PI * random.uniform();
        double b = 2 * Math.PI * random.uniform();
        Circle hand = new Circle(cast.x(), cast.y(), DIAGONAL * scale);
        double z = cast.z();
        for (Die die : position.match().dice()) {
            z = die.pose() != null && die.isIn(hand) ? Math.max(z, die.pose().z() + DIAGONAL * scale) : z;
        }
        double first = Math.sqrt(split);
        double second = Math.sqrt(1 - split);
        return new Pose(
                cast.x(),
                cast.y(),
                z,
                first * StrictMath.cos(a),
                first * StrictMath.sin(a),
                second * StrictMath.cos(b),
                second * StrictMath.sin(b));
    }

    Film run() {
        for (; step < MOST_STEPS && isMoving(); step++) {
            film();
            for (Cube cube : cubes) {
                if (cube.body.isEnabled()) {
                    collide(cube);
                }
            }
            world.step(1.0 / STEPS_A_SECOND);
            joints.empty();
            cubes.forEach(Scene::lull);
        }
        List<Film.Track> tracks =
                cubes.stream().map(cube -> cube.track).filter(Objects::nonNull).toList();
        return new Film(STEPS_A_SECOND / STEPS_A_FRAME, tracks, knocks, !isMoving());
    }

    private boolean isMoving() {
        return cubes.stream().anyMatch(cube -> cube.body.isEnabled() && cube.still < STILL_STEPS);
    }

    private void film() {
        for (Cube cube : cubes) {
            if (step % STEPS_A_FRAME == 0 && (cube.track != null || cube.body.isEnabled())) {
                cube.track = cube.track != null
                        ? cube.track
                        : new Film.Track(cube.die, step / STEPS_A_FRAME, new ArrayList<>());
                cube.track.add(cube.body.getPosition(), scale, cube.body.getQuaternion());
            }
        }
    }

    private static void lull(Cube cube) {
        boolean slow = cube.body.getLinearVel().length() < STILL
                && cube.body.getAngularVel().length() < 2 * STILL;
        cube.still = slow ? cube.still + 1 : 0;
        if (cube.hasFallen()) {
            cube.body.disable();
        }
    }

    private void collide(Cube cube) {
        DVector3C at = cube.body.getPosition();
        touch(cube, felt, null, "felt");
        for (int i = 0; i < boards.size(); i++) {
            if (position.table().boards().get(i).isWithin(scale, at.get0() * scale, at.get1() * scale)) {
                touch(cube, boards.get(i), null, "board");
            }
        }
        for (Cube other : cubes) {
            boolean once = other.die > cube.die || !other.body.isEnabled();
            if (once && !other.hasFallen() && other.body.getPosition().distance(at) < DIAGONAL) {
                touch(cube, other.box, other.body, "die");
            }
        }
    }

    private void touch(Cube cube, DGeom geom, @Nullable DBody other, String on) {
        DContactBuffer contacts = new DContactBuffer(CONTACTS);
        int count = OdeHelper.collide(cube.box, geom, CONTACTS, contacts.getGeomBuffer());
        for (int i = 0; i < count; i++) {
            DContact contact = contacts.get(i);
            DVector3 at = contact.geom.pos;
            boolean soft = geom.equals(felt);
            contact.surface.mode =
                    OdeConstants.dContactBounce | OdeConstants.dContactApprox1 | OdeConstants.dContactFDir1;
            contact.surface.mu = soft
                    ? position.table().friction(position.match().spills(), at.get0() * scale, at.get1() * scale)
                    : rules.hardFriction();
            contact.surface.bounce =
                    soft ? rules.feltBounce() : other == null ? rules.boardBounce() : rules.dieBounce();
            contact.surface.bounce_vel = AUDIBLE;
            alignFriction(cube, contact);
            OdeHelper.createContactJoint(world, joints, contact).attach(cube.body, other);
        }
        double closing = count == 0 ? 0 : -cube.body.getLinearVel().dot(contacts.get(0).geom.normal);
        if (closing > AUDIBLE) {
            knocks.add(new Film.Knock(step / STEPS_A_FRAME, cube.die, on, Math.rint(closing * scale)));
        }
    }

    /** ODE's friction is a pyramid. Unless one side of it faces the slide, a diagonal slide is braked more and bends. */
    private static void alignFriction(Cube cube, DContact contact) {
        DVector3 slide = contact.fdir1;
        cube.body.getPointVel(contact.geom.pos, slide);
        slide.addScaled(contact.geom.normal, -slide.dot(contact.geom.normal));
        if (slide.length() > STILL) {
            slide.normalize();
        } else {
            contact.surface.mode &= ~OdeConstants.dContactFDir1;
        }
    }

    /** The dice as they lie. One that never moved keeps its pose to the last bit. */
    List<Die> dice() {
        List<Die> dice = new ArrayList<>(position.match().dice());
        for (Cube cube : cubes) {
            DVector3C at = cube.body.getPosition();
            DQuaternionC turn = cube.body.getQuaternion();
            if (cube.track != null) {
                dice.set(
                        cube.die,
                        dice.get(cube.die)
                                .at(
                                        at.get2() < 0
                                                ? null
                                                : new Pose(
                                                        at.get0() * scale,
                                                        at.get1() * scale,
                                                        at.get2() * scale,
                                                        turn.get0(),
                                                        turn.get1(),
                                                        turn.get2(),
                                                        turn.get3())));
            }
        }
        return dice;
    }
}
