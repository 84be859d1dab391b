#include "core/pack/calculators/sight.h"
#include "core/pack/questions/vasl_sight.h"

namespace hexlens::pack {
namespace {

Result<Answer> answerSight(const Position& position, const Arguments& arguments)
{
    const Result<Situation> situation = position.situation(arguments);
    TRY(situation);
    if (hasVaslSight(*situation))
        return vaslSight(*situation, arguments, position.progress);
    const Ground& ground = situation->ground();
    if (indexOfName(situation->pack().maps, ground.map().name) < 0)
        return fail(
            Tr::tr("The pack has no terrain for %1. Fill its section \"maps\".").arg(ground.map().name));
    const Result<HexIndex> from = situation->findHex(arguments.text("from"));
    const Result<HexIndex> to = from ? situation->findHex(arguments.text("to")) : from;
    const Result<Sight> sight = to ? Sight::between(*situation, *from, *to) : fail(to.error());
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

Question sightQuestion()
{
    using enum Parameter::Type;
    return {
        u"sight"_s,
        Tr::tr("Line of sight and range between two hexes, by the pack's terrain or VASL's boards"),
        u"game.vsav --from 0605 --to 0904"_s,
        {{"from", Text,
          Tr::tr("A hex, or a piece's hex. On VASL's boards also a level or a vertex: C3@1, C3:ne."), true},
         {"to", Text, Tr::tr("The other end, in the same form."), true},
         {"night", WholeNumber, Tr::tr("On VASL's boards: the night visibility range.")},
         mapParameter()},
        answerSight};
}

} // namespace hexlens::pack
