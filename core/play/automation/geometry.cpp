#include "core/play/automation/geometry.h"

#include "core/base/java.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/rotation.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/render/painters/painters.h"

#include <numbers>

namespace hexlens {
namespace {

bool covers(Automation& play, Handle mat, QPoint point)
{
    constexpr QPointF middleOfPixel(0.5, 0.5);
    return figureOf(play.read(mat), play.draft().images())
        .contains(point - play.placeOf(mat).position + middleOfPixel);
}

} // namespace

double angleOf(const Piece& piece, qsizetype trait)
{
    return piece.trait(trait).as<Rotation>()->degrees(QString::fromUtf8(piece.states[trait]));
}

void setAngle(Automation& play, Handle piece, qsizetype trait, double degrees)
{
    const int facings = play.entity(piece).piece.trait(trait).as<Rotation>()->facings();
    const double stored = std::fmod(std::fmod(std::isfinite(degrees) ? -degrees : 0, 360) - 360, 360);
    play.setState(piece, trait,
                  facings > 1 ? QString::number(java::round(-stored / 360 * facings) % facings)
                              : java::toString(stored));
}

double angleInside(Automation& play, Handle piece, qsizetype trait)
{
    const Piece& own = play.entity(piece).piece;
    double sum = 0;
    for (qsizetype i = trait + 1; i < own.traitCount(); ++i) {
        sum += own.trait(i).as<Rotation>() ? angleOf(own, i) : 0;
        const auto* cargo = own.trait(i).as<Cargo>();
        const Entity* mat = cargo != nullptr && cargo->turnsWithMat
                                ? play.state().entities.find(PieceId(QString::fromUtf8(own.states[i])))
                                : nullptr;
        for (qsizetype j = 0; mat != nullptr && j < mat->piece.traitCount(); ++j)
            sum += mat->piece.trait(j).as<Rotation>() ? angleOf(mat->piece, j) : 0;
    }
    return sum;
}

QPointF turned(QPointF point, QPointF centre, double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    // Java makes quarter turns exact.
    const double sine = std::abs(std::cos(radians)) == 1 ? 0 : std::sin(radians);
    const double cosine = std::abs(sine) == 1 ? 0 : std::cos(radians);
    const QPointF arm = point - centre;
    return centre + QPointF(arm.x() * cosine - arm.y() * sine, arm.x() * sine + arm.y() * cosine);
}

QPoint nearestPoint(QPointF point)
{
    const auto nearest = [](double value) {
        return std::clamp(java::round(value), -limits::coordinate, limits::coordinate);
    };
    return {nearest(point.x()), nearest(point.y())};
}

std::optional<Handle> matUnder(Automation& play, Handle cargo, const Place& place)
{
    const std::optional<qsizetype> trait = traitOf<Cargo>(play.entity(cargo).piece);
    if (!trait || !place.map)
        return std::nullopt;
    std::vector<const Entity*> mats = play.state().entities.linkHolders();
    std::erase_if(mats, [&](const Entity* entity) {
        return !entity->liesOnMap() || entity->place.map != place.map || entity->handle == cargo
               || !traitOf<Mat>(entity->piece);
    });
    std::ranges::sort(mats, std::greater(), &Entity::height);
    const QPoint reach = nearestPoint(
        play.entity(cargo).piece.trait(*trait).fields().point(field::cargo.reachX, field::cargo.reachY));
    const QPoint mirrored(-reach.x(), reach.y());
    for (const QPoint offset : {QPoint(), reach, mirrored, -mirrored, -reach}) {
        for (const Entity* mat : mats) {
            if (covers(play, mat->handle, place.position + offset))
                return mat->handle;
        }
    }
    return std::nullopt;
}

void findMat(Automation& play, Handle cargo)
{
    if (play.placeOf(cargo).map)
        setMat(play.draft(), cargo, matUnder(play, cargo, play.placeOf(cargo)));
}

} // namespace hexlens
