#include "core/base/java.h"
#include "core/piece/traits/rotation.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/movement.h"
#include "core/play/keys/trait_keys.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"

namespace hexlens {
namespace {

int facingsOf(const Actor& self)
{
    return self.trait.as<Rotation>()->facings();
}

/// VASSAL does all that goes with a move to the mat, once for each cargo, and modules are built around that.
void swingCargo(Automation& play, Handle mat, QPoint centre, double degrees)
{
    for (const Handle cargo : cargoOf(play.draft(), mat)) {
        const Place from = play.placeOf(cargo);
        if (!from.map || !play.mayGoOn())
            continue;
        if (play.module().map(*from.map).marksMoved)
            setMoved(play, mat, Moved::Perhaps);
        storeOldPlace(play, mat);
        putDown(play.draft(), cargo, {from.map, nearestPoint(turned(from.position, centre, degrees))});
        confirmMoved(play, mat);
        sendNestedMoveKey(play, mat);
    }
}

void turnTo(const Actor& self, double degrees)
{
    const double before = angleOf(self.play.entity(self.piece).piece, self.index);
    setAngle(self.play, self.piece, self.index, degrees);
    swingCargo(self.play, self.piece, self.place().position,
               angleOf(self.play.entity(self.piece).piece, self.index) - before);
}

void turnOneFacing(const Actor& self)
{
    turnTo(self,
           angleOf(self.play.entity(self.piece).piece, self.index) + self.detail * 360.0 / facingsOf(self));
}

void turnAtRandom(const Actor& self)
{
    const int steps = facingsOf(self) > 1 ? facingsOf(self) : 3600;
    turnTo(self, self.play.draft().roll(steps) * 360.0 / steps);
}

void turnDirectly(const Actor& self)
{
    const field::RotationEnding& ending = Rotation::endingOf(self.type());
    const bool isFacing = facingsOf(self) > 1 && self.type().flag(ending.directIsFacing);
    const double value = java::parseDouble(self.text(ending.directValue)).value_or(isFacing ? 1 : 0);
    turnTo(self, isFacing ? (std::trunc(value) - 1) * 360 / facingsOf(self) : value);
}

std::optional<double> askForAngle(const Actor& self, const QString& question, double present)
{
    const std::optional<QStringList> answer = self.play.ask(
        {{question, QString::number(java::round(present)), {ValueRule::Editor::Number, -360, 360}}});
    return answer ? std::optional(answer->first().toDouble()) : std::nullopt;
}

void turnAsAsked(const Actor& self)
{
    if (const std::optional<double> degrees =
            askForAngle(self, Tr::tr("Angle, in degrees clockwise"),
                        angleOf(self.play.entity(self.piece).piece, self.index)))
        turnTo(self, *degrees);
}

void bindRotation(const Fields& type, TraitKeys& keys)
{
    const auto listed = [](Binding& binding) { binding.isListed = !binding.menu.isEmpty(); };
    if (type.is(field::freeRotation)) {
        listed(keys.bind(type, field::freeRotation.menu, field::freeRotation.key, turnAsAsked));
        keys.bindings.last().needsMap = true;
    } else {
        listed(
            keys.bind(type, field::rotation.clockwiseMenu, field::rotation.clockwiseKey, turnOneFacing, 1));
        listed(keys.bind(type, field::rotation.anticlockwiseMenu, field::rotation.anticlockwiseKey,
                         turnOneFacing, -1));
    }
    const field::RotationEnding& ending = Rotation::endingOf(type);
    listed(keys.bind(type, ending.randomMenu, ending.randomKey, turnAtRandom));
    keys.bind(type, ending.directMenu, ending.directKey, turnDirectly).isListed = true;
}

std::optional<qsizetype> rotationInside(const Actor& self)
{
    return traitOf<Rotation>(self.play.entity(self.piece).piece, self.index);
}

void pivot(const Actor& self)
{
    Automation& play = self.play;
    const std::optional<qsizetype> rotation = rotationInside(self);
    if (!rotation)
        return;
    const std::optional<double> swing =
        self.type().flag(field::pivot.fixedAngle)
            ? self.type().real(self.detail == 0 ? field::pivot.angle : field::pivot.secondAngle)
            : askForAngle(self, Tr::tr("Pivot by, in degrees clockwise"), 0);
    const double before = angleOf(play.entity(self.piece).piece, *rotation);
    setAngle(play, self.piece, *rotation, before + swing.value_or(0));
    const Place from = self.place();
    if (!from.map || !swing)
        return;
    const double change = angleOf(play.entity(self.piece).piece, *rotation) - before;
    const QPointF hinge = turned(self.type().point(field::pivot.x, field::pivot.y), {}, before);
    const Place to =
        snapped(play, self.piece, {from.map, from.position + nearestPoint(turned({}, hinge, change))});
    storeOldPlace(play, self.piece);
    setMoved(play, self.piece, Moved::Yes);
    putDown(play.draft(), self.piece, to);
    reportJourneys(play, {{self.piece, from}});
    if (play.module().map(*from.map).marksMoved)
        setMoved(play, self.piece, Moved::Yes);
    swingCargo(play, self.piece, from.position + nearestPoint(hinge), change);
    play.nested([&] { return self.title(); }, [&] { sendMoveKey(play, self.piece); });
}

void bindPivot(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, field::pivot.menu, field::pivot.key, pivot, 0);
    keys.bind(type, field::pivot.secondMenu, field::pivot.secondKey, pivot, 1);
    for (Binding& binding : keys.bindings)
        binding.isEnabled = [](const Actor& self) { return rotationInside(self).has_value(); };
}

} // namespace

QList<KeyRow> rotationKeys()
{
    return {{"rotate"_L1, bindRotation}, {"pivot"_L1, bindPivot}};
}

} // namespace hexlens
