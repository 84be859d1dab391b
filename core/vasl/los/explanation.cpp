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

int halvesBesideSmoke(const Trace& trace)
{
    int halves = 0;
    for (const Hindrance& hindrance : trace.hindrances.all())
        halves += hindrance.cause == Hindrance::Cause::Smoke ? 0 : hindrance.halves;
    return halves;
}

QString blockTextOf(const LosMap& map, const Trace& answer, bool isFirerHigher)
{
    if (!answer.isBlocked() || isForDarkness(answer.reason) || answer.reason == Reason::TooHindered)
        return reasonText(answer.reason);
    const QString hex = map.hex(answer.hex).name;
    const QString why = whyItBlocks(answer.reason, isFirerHigher);
    if (why.isEmpty())
        return Tr::tr("Blocked in %1. %2").arg(hex, reasonText(answer.reason));
    //: %1 is an obstacle, %2 its hex, %3 a clause that says why, and %4 the number of a rule
    return Tr::tr("Blocked by %1 in %2: %3. (%4)")
        .arg(obstacleName(map, answer), hex, why, ruleNumber(answer.reason));
}

} // namespace

Explanation explain(const Battlefield& field, const End& from, const End& to)
{
    const Trace answer = trace(field, from, to);
    return {from,
            to,
            answer,
            isMarginal(field, from, to, answer),
            isOverOverlay(field, from, to),
            field.rules(),
            trace(field, from, to, {.rules = RuleSet::Exact}),
            field.nightRange(),
            field.lacksNightRange(),
            {heightOf(field, from), heightOf(field, to)},
            {describeEnd(field, from), describeEnd(field, to)}};
}

bool areDifferentAnswers(const Trace& one, const Trace& other)
{
    if (one.verdict() == Verdict::NoData || other.verdict() == Verdict::NoData)
        return false;
    return one.isBlocked() != other.isBlocked()
           || (!one.isBlocked() && one.hindrances.total() != other.hindrances.total());
}

bool isMarginal(const Battlefield& field, const End& from, const End& to, const Trace& answer)
{
    if (answer.verdict() == Verdict::NoData)
        return false;
    const auto differs = [&](const Trace& other) { return areDifferentAnswers(answer, other); };
    // Light and looking out of smoke are one-sided by rule, and no matter of pixels.
    const Trace back = trace(field, to, from);
    const bool isOnlySmoke =
        !answer.isBlocked() && !back.isBlocked() && halvesBesideSmoke(answer) == halvesBesideSmoke(back);
    if (!isForDarkness(answer.reason) && !isForDarkness(back.reason) && !isOnlySmoke && differs(back))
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
    QList<QRect> overlays = field.overlays();
    const QRect around = QRect::span(aimOf(field.map(), from), aimOf(field.map(), to)).adjusted(-1, -1, 1, 1);
    overlays.removeIf([&](const QRect& area) { return !area.intersects(around); });
    if (!overlays.isEmpty()) {
        PixelLine(aimOf(field.map(), from), aimOf(field.map(), to)).walk([&](QPoint point) {
            isOver = std::ranges::any_of(overlays, [&](const QRect& area) { return area.contains(point); });
            return !isOver;
        });
    }
    return isOver;
}

std::optional<QPoint> decidingPoint(const Explanation& explanation)
{
    const Trace& answer = explanation.trace;
    const Trace& other = areDifferentAnswers(answer, explanation.exact) ? explanation.exact : answer;
    if (answer.isBlocked() || other.isBlocked())
        return answer.isBlocked() ? answer.point : other.point;
    for (const auto& [one, rest] : {std::pair(&answer, &other), std::pair(&other, &answer)}) {
        for (const Hindrance& hindrance : one->hindrances.all()) {
            if (&answer == &other
                || std::ranges::count(rest->hindrances.all(), hindrance.hex, &Hindrance::hex) == 0)
                return hindrance.point;
        }
    }
    return answer.hindrances.all().empty() ? std::nullopt
                                           : std::optional(answer.hindrances.all().front().point);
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
    return blockTextOf(map, explanation.trace, explanation.heights[0] >= explanation.heights[1]);
}

QString ruleSetKey(RuleSet rules)
{
    static constexpr std::array keys{"vasl-2025"_L1, "vasl-6.7"_L1, "exact"_L1};
    return keys[static_cast<std::size_t>(rules)];
}

QString exactText(const LosMap& map, const Explanation& explanation)
{
    const Trace& exact = explanation.exact;
    if (!areDifferentAnswers(explanation.trace, exact))
        return {};
    if (exact.isBlocked())
        return Tr::tr("That is VASL's answer. By the exact thread the line is blocked.") + u' '
               + blockTextOf(map, exact, explanation.heights[0] >= explanation.heights[1]);
    if (exact.verdict() == Verdict::Clear)
        return Tr::tr("That is VASL's answer. By the exact thread the line is clear.");
    QStringList causes;
    for (const Hindrance& hindrance : exact.hindrances.all())
        causes.append(hindranceText(map, hindrance));
    //: %2 is a list of hindrances, such as "+1 Grain in C3".
    return Tr::tr(
               "That is VASL's answer. By the exact thread the line is open, with a hindrance of +%1 (%2).")
        .arg(QString::number(exact.hindrances.total()), causes.join(", "_L1));
}

QStringList cautionsOf(const LosMap& map, const Explanation& explanation)
{
    QStringList cautions;
    if (const QString exact = exactText(map, explanation); !exact.isEmpty())
        cautions.append(exact);
    if (explanation.nightRange)
        cautions.append(
            Tr::tr("It is night, and the night visibility range is %1.").arg(*explanation.nightRange));
    if (explanation.lacksNightRange)
        cautions.append(
            Tr::tr("It is night, but the game has no night visibility range, so this is the answer by day."));
    if (explanation.isMarginal)
        cautions.append(
            Tr::tr("Marginal: the answer changes if the line is reversed or its ends move by one pixel."));
    if (explanation.isOverOverlay)
        cautions.append(
            Tr::tr("The line crosses a draggable overlay, whose terrain is not counted in this answer."));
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
        Tr::tr("From %1: %2").arg(from, explanation.places[0]),
        Tr::tr("To %1: %2").arg(to, explanation.places[1])};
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
    return (lines + cautionsOf(map, explanation)).join(u'\n') + u'\n';
}

} // namespace hexlens::los
