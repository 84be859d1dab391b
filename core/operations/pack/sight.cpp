#include "core/gamepack/calculators/sight.h"

#include "core/operations/los/opened_field.h"
#include "core/operations/pack/position.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/terrain/los_builder.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

/// Without the level or the vertex that an end on VASL's boards may have.
QStringList hexesOfEnds(const Call& call)
{
    static const QRegularExpression levelOrVertex(u"[@:].*"_s);
    QStringList hexes = call.textsOf({"from", "to"});
    for (QString& hex : hexes)
        hex.remove(levelOrVertex);
    return hexes;
}

Result<Answer> sightOnVaslBoards(Call& call, const Position& position, const Situation& situation)
{
    const Result<los::OpenedField> opened = los::fieldOf(call, situation.view(), situation.ground().map(),
                                                         call.context().images(position.game.module));
    TRY(opened);
    const Result<los::Line> ends = opened->findLine(call.text("from"), call.text("to"));
    TRY(ends);
    const los::LosMap& map = opened->field.map();
    const los::Explanation line = los::explain(opened->field, ends->from, ends->to);
    const los::Trace& trace = line.trace;
    const bool isBlocked = trace.isBlocked();
    return Answer{los::explanationText(map, line).trimmed(),
                  los::withRules(
                      {{"from"_L1, los::endText(map, line.from)},
                       {"to"_L1, los::endText(map, line.to)},
                       {"range"_L1, trace.range},
                       {"blocked"_L1, trace.verdict() == los::Verdict::NoData ? QJsonValue() : isBlocked},
                       {"blocked_at"_L1, textOrNull(isBlocked ? map.hex(trace.hex).name : QString())},
                       {"blocked_by"_L1, textOrNull(isBlocked ? map.terrain(trace.terrain).name : QString())},
                       {"cite"_L1, textOrNull(los::ruleNumber(trace.reason))},
                       {"reason"_L1, los::plainWords(trace.reason)},
                       {"reason_code"_L1, los::reasonCode(trace.reason)},
                       {"verdict"_L1, los::verdictKey(trace.verdict())},
                       {"hindrances"_L1, trace.hindrances.total()},
                       {"marginal"_L1, line.isMarginal}},
                      map, line)};
}

Result<Answer> answerSight(Call& call)
{
    const Result<Position> opened = Position::open(call, PackNeed::Optional);
    TRY(opened);
    const Position& position = *opened;
    const Result<Situation> situation = position.situation(call, hexesOfEnds(call));
    TRY(situation);
    if (los::hasVaslBoards(situation->ground().layout()))
        return sightOnVaslBoards(call, position, *situation);
    TRY(call.context().rules(*position.game.module, true));
    const Ground& ground = situation->ground();
    if (ground.entry() == nullptr)
        return fail(
            Tr::tr("The pack has no terrain for %1. Fill its section \"maps\".").arg(ground.map().name));
    const Result<SpaceIndex> from = situation->findHex(call.text("from"));
    TRY(from);
    const Result<SpaceIndex> to = situation->findHex(call.text("to"));
    TRY(to);
    const Result<Sight> sight = Sight::between(*situation, *from, *to);
    TRY(sight);

    const QStringList through = ground.namesOf(sight->through);
    const Sight::Obstacle obstacle = sight->obstacle.value_or(Sight::Obstacle());
    const QString& source = ground[*from].name;
    const QString& target = ground[*to].name;
    const QString range = QString::number(sight->range);
    QString text = sight->obstacle ? Tr::tr("%1 to %2, range %3: blocked by %4 in %5.")
                                             .arg(source, target, range, obstacle.what, obstacle.place)
                                         + cited(obstacle.cite)
                                   : Tr::tr("%1 to %2, range %3: clear.").arg(source, target, range);
    if (!through.isEmpty())
        text += u' ' + Tr::tr("The line passes %1.").arg(through.join(", "_L1));
    return Answer{text,
                  {{"from"_L1, source},
                   {"to"_L1, target},
                   {"range"_L1, sight->range},
                   {"blocked"_L1, sight->obstacle.has_value()},
                   {"blocked_at"_L1, textOrNull(obstacle.place)},
                   {"blocked_by"_L1, textOrNull(obstacle.what)},
                   {"cite"_L1, textOrNull(obstacle.cite)},
                   {"through"_L1, QJsonArray::fromStringList(through)}}};
}

} // namespace

Operation sightOperation()
{
    using enum Parameter::Type;
    Operation sight = calculator(
        u"sight"_s,
        Tr::tr("Line of sight and range between two hexes, by the pack's terrain or VASL's boards"),
        u"game.vsav --from 0605 --to 0904"_s,
        {{"from", Text,
          Tr::tr("A hex, or a piece's hex. On VASL's boards also a level or a vertex: C3@1, C3:ne."), true},
         {"to", Text, Tr::tr("The other end, in the same form."), true},
         los::nightParameter(),
         los::rulesParameter(),
         mapParameter()},
        answerSight);
    sight.tool = ToolForm{.name = u"los"_s};
    return sight;
}

} // namespace hexlens::pack
