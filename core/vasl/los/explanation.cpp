#include "core/vasl/los/explanation.h"

#include "core/vasl/los/end_text.h"
#include "core/vasl/los/pixel_line.h"

#include <algorithm>

namespace hexlens::los {

namespace {

QString obstacleName(const LosMap& map, const Trace& trace)
{
    const Terrain& terrain = map.terrain(trace.terrain);
    const bool isGround =
        trace.reason == Reason::GroundHigher || trace.reason == Reason::BlindBehindCrest || terrain.isOpen();
    if (isGround)
        return (trace.groundLevel > 0 ? Tr::tr("the level %1 hill", "after \"Blocked by\"")
                                      : Tr::tr("the level %1 ground", "after \"Blocked by\""))
            .arg(trace.groundLevel);
    return trace.groundLevel == 0 ? terrain.name
                                  : Tr::tr("%1 on level %2", "terrain, and the height of its ground")
                                        .arg(terrain.name)
                                        .arg(trace.groundLevel);
}

/// Empty where the reason is no matter of one obstacle.
QString whyItBlocks(Reason reason, bool isFirerHigher)
{
    switch (reason) {
    case Reason::GroundHigher:
    case Reason::TerrainHigher:
    case Reason::HalfLevelTerrain: return Tr::tr("it is higher than both the firer and the target");
    case Reason::NoHeightAdvantage:
        return isFirerHigher ? Tr::tr("the firer is not above it") : Tr::tr("the target is not above it");
    case Reason::CanopyLevel:
    case Reason::Bocage: return Tr::tr("neither the firer nor the target is above it");
    case Reason::BlindBehindObstacle:
    case Reason::BlindBehindCrest:
    case Reason::BlindBehindBocage:
    case Reason::BlindBehindOrchard:
    case Reason::BlindUpSlope:
        return isFirerHigher ? Tr::tr("the target is in a blind hex behind it")
                             : Tr::tr("the firer is in a blind hex behind it");
    case Reason::HexsideTerrain: return Tr::tr("it lies between the two, and belongs to the hex of neither");
    default: return {};
    }
}

} // namespace

Explanation explain(const Battlefield& field, const End& from, const End& to)
{
    const Trace answer = trace(field, from, to);
    return {from, to, answer, isMarginal(field, from, to, answer), isOverOverlay(field, from, to)};
}

bool isMarginal(const Battlefield& field, const End& from, const End& to, const Trace& answer)
{
    if (answer.verdict() == Verdict::NoData)
        return false;
    const auto differs = [&](const Trace& other) {
        return other.verdict() != Verdict::NoData && other.isBlocked() != answer.isBlocked();
    };
    // Light is one-sided by rule, and no matter of pixels.
    const Trace back = trace(field, to, from);
    if (!isForDarkness(answer.reason) && !isForDarkness(back.reason) && differs(back))
        return true;
    static constexpr std::array<QPoint, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
    return std::ranges::any_of(steps, [&](QPoint step) {
        return differs(trace(field, from, to, {step, step})) || differs(trace(field, from, to, {step, {}}))
               || differs(trace(field, from, to, {{}, step}));
    });
}

bool isOverOverlay(const Battlefield& field, const End& from, const End& to)
{
    bool isOver = false;
    if (!field.overlays().isEmpty()) {
        PixelLine(aimOf(field.map(), from), aimOf(field.map(), to)).walk([&](QPoint point) {
            isOver = std::ranges::any_of(field.overlays(),
                                         [&](const QRect& area) { return area.contains(point); });
            return !isOver;
        });
    }
    return isOver;
}

QString verdictKey(Verdict verdict)
{
    static constexpr std::array keys{"clear"_L1, "hindered"_L1, "blocked"_L1, "no-data"_L1};
    return keys[static_cast<std::size_t>(verdict)];
}

QString verdictText(const Trace& trace)
{
    switch (trace.verdict()) {
    case Verdict::Clear: return Tr::tr("Clear", "a line of sight");
    case Verdict::Hindered: return Tr::tr("Hindered +%1", "a line of sight").arg(trace.hindrances.total());
    case Verdict::Blocked: return Tr::tr("Blocked", "a line of sight");
    case Verdict::NoData: break;
    }
    return Tr::tr("No LOS data");
}

QString causeText(const LosMap& map, const Hindrance& hindrance)
{
    switch (hindrance.cause) {
    case Hindrance::Cause::Smoke: return Tr::tr("Smoke");
    case Hindrance::Cause::Vehicle: return Tr::tr("Vehicle or wreck");
    case Hindrance::Cause::Artillery: return Tr::tr("Artillery fire");
    case Hindrance::Cause::Terrain: break;
    }
    return map.terrain(hindrance.terrain).name;
}

QString hindranceText(const LosMap& map, const Hindrance& hindrance)
{
    //: A hindrance: its value, its cause and its hex.
    return Tr::tr("+%1 %2 in %3")
        .arg(QString::number(hindrance.value()), causeText(map, hindrance), map.hex(hindrance.hex).name);
}

QString obstacleText(const LosMap& map, const Trace& trace)
{
    if (!trace.isBlocked())
        return {};
    //: An obstacle: its terrain, the height of the ground, and its hex.
    return Tr::tr("%1 on level %2 in %3")
        .arg(map.terrain(trace.terrain).name, QString::number(trace.groundLevel), map.hex(trace.hex).name);
}

QString reasonText(Reason reason)
{
    const QString rule = ruleNumber(reason);
    return rule.isEmpty() ? plainWords(reason) : u"%1 (%2)"_s.arg(plainWords(reason), rule);
}

QString blockText(const LosMap& map, const Explanation& explanation)
{
    const Trace& answer = explanation.trace;
    if (!answer.isBlocked() || isForDarkness(answer.reason) || answer.reason == Reason::TooHindered)
        return reasonText(answer.reason);
    const QString hex = map.hex(answer.hex).name;
    const QString why =
        whyItBlocks(answer.reason, heightOf(map, explanation.from) >= heightOf(map, explanation.to));
    if (why.isEmpty())
        return Tr::tr("Blocked in %1. %2").arg(hex, reasonText(answer.reason));
    //: %1 is an obstacle, %2 its hex, %3 a clause that says why, and %4 the number of a rule
    return Tr::tr("Blocked by %1 in %2: %3. (%4)")
        .arg(obstacleName(map, answer), hex, why, ruleNumber(answer.reason));
}

QStringList cautionsOf(const Explanation& explanation)
{
    QStringList cautions;
    if (explanation.isMarginal)
        cautions.append(
            Tr::tr("Marginal: the answer changes if the line is reversed or its ends move by one pixel."));
    if (explanation.isOverOverlay)
        cautions.append(
            Tr::tr("The line crosses a draggable overlay, whose terrain is not known and not counted."));
    return cautions;
}

QString explanationText(const LosMap& map, const Explanation& explanation)
{
    const Trace& answer = explanation.trace;
    const QString from = endText(map, explanation.from);
    const QString to = endText(map, explanation.to);
    QStringList lines{
        //: Two hexes, their distance, and the verdict on the line of sight.
        Tr::tr("%1 to %2, range %3: %4").arg(from, to, QString::number(answer.range), verdictText(answer)),
        Tr::tr("From %1: %2").arg(from, describeEnd(map, explanation.from)),
        Tr::tr("To %1: %2").arg(to, describeEnd(map, explanation.to))};
    for (const Hindrance& hindrance : answer.hindrances.all())
        lines.append(Tr::tr("Hindrance: %1").arg(hindranceText(map, hindrance)));
    if (answer.isBlocked()) {
        const QPoint point = map.frame().toMap(answer.point);
        lines.append(
            //: %1,%2 is a point in pixels, and %3 the obstacle there.
            Tr::tr("Decided at %1,%2: %3").arg(point.x()).arg(point.y()).arg(obstacleText(map, answer)));
    }
    if (answer.reason != Reason::None)
        lines.append(blockText(map, explanation));
    return (lines + cautionsOf(explanation)).join(u'\n') + u'\n';
}

} // namespace hexlens::los
