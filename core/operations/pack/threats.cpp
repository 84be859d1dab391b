#include "core/gamepack/calculators/threats.h"

#include "core/operations/pack/position.h"

namespace hexlens::pack {
namespace {

QJsonObject threatJson(const Threat& threat, const Ground& ground)
{
    constexpr std::array kinds{"adjacent"_L1, "in-range"_L1, "after-moving"_L1, "unknown"_L1};
    QJsonObject json = threat.enemy->toJson(&ground);
    json.insert("threat"_L1, kinds.at(qToUnderlying(threat.kind)));
    json.insert("can_attack_now"_L1, threat.canAttackNow);
    json.insert("from"_L1, threat.from ? QJsonValue(ground[*threat.from].name) : QJsonValue());
    return json;
}

QString threatText(const Threat& threat, const Ground& ground, bool isBrief)
{
    const Unit& enemy = *threat.enemy;
    QString text =
        isBrief
            ? enemy.tag
            : Tr::tr("%1 in %2", "a unit in a hex").arg(enemy.title(), ground[enemy.hex.value_or(0)].name);
    if (threat.kind == Threat::Kind::Adjacent && !threat.canAttackNow)
        text = Tr::tr("%1 (cannot attack from there)").arg(text);
    if (threat.from && !isBrief)
        text = Tr::tr("%1 (by moving to %2)").arg(text, ground[*threat.from].name);
    return text;
}

Answer threatsToHex(const Situation& situation, const Threats& threats, SpaceIndex hex, const QString& side,
                    bool isBrief)
{
    const Ground& ground = situation.ground();
    //: This and the next three head lists of enemy units, by how they threaten a hex.
    const QStringList titles{Tr::tr("adjacent"), Tr::tr("in range"), Tr::tr("after moving"),
                             Tr::tr("near, movement unknown")};
    QMap<Threat::Kind, QStringList> groups;
    QJsonArray rows;
    for (const Threat& threat : threats.to(hex)) {
        groups[threat.kind].append(threatText(threat, ground, isBrief));
        rows.append(threatJson(threat, ground));
    }
    QStringList parts;
    for (const auto& [kind, texts] : groups.asKeyValueRange())
        parts.append(titles[qToUnderlying(kind)] + ": "_L1 + texts.join(", "_L1));
    if (parts.isEmpty())
        parts.append(Tr::tr("no threat in view"));
    const bool isInZone = situation.isInEnemyZone(hex, side);
    const QString place =
        isInZone ? Tr::tr("%1, in an enemy zone of control").arg(ground[hex].name) : ground[hex].name;
    return {place + (isBrief ? u" – "_s : u":\n  "_s) + parts.join(isBrief ? "; "_L1 : "\n  "_L1),
            {{"place"_L1, ground[hex].name}, {"in_enemy_zone"_L1, isInZone}, {"enemies"_L1, rows}}};
}

Result<Answer> threatsToHexes(const Situation& situation, const QList<SpaceIndex>& hexes, const QString& side,
                              const Progress& progress)
{
    const Threats threats(situation, side);
    QStringList lines;
    QJsonArray places;
    for (const SpaceIndex hex : hexes) {
        const double share = static_cast<double>(lines.size()) / static_cast<double>(hexes.size());
        TRY(progress.report(Tr::tr("Looking for threats"), share));
        const Answer one = threatsToHex(situation, threats, hex, side, hexes.size() > 1);
        lines.append(one.text);
        places.append(one.json);
    }
    return Answer{hexes.isEmpty() ? Tr::tr("%1 has no unit on this map.").arg(side) : lines.join(u'\n'),
                  {{"side"_L1, side}, {"places"_L1, places}}};
}

QList<SpaceIndex> hexesHeldBy(const Situation& situation, const QString& side)
{
    QList<SpaceIndex> hexes;
    for (const Unit& unit : situation.units()) {
        if (unit.hex && folded(unit.side) == folded(side))
            hexes.append(*unit.hex);
    }
    std::ranges::sort(hexes);
    hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
    return hexes;
}

Result<Answer> answerThreats(Call& call)
{
    const Result<Position> opened = Position::open(call, PackNeed::Needed);
    TRY(opened);
    const Position& position = *opened;
    const Result<Situation> situation = position.situation(call, call.textsOf({"at"}));
    TRY(situation);
    const Result<const Unit*> unit = call.has("piece") ? situation->findUnit(call.text("piece")) : nullptr;
    TRY(unit);
    const Result<QString> side = *unit ? (*unit)->side : position.side(call);
    TRY(side);
    if (side->isEmpty())
        return fail(Tr::tr("Give \"side\", or a \"piece\" that has a side in the pack."));
    if (*unit == nullptr && !call.has("at"))
        return threatsToHexes(*situation, hexesHeldBy(*situation, *side), *side, position.progress);
    const Result<SpaceIndex> hex = situation->findHex(call.text(call.has("at") ? "at" : "piece"));
    TRY(hex);
    return threatsToHexes(*unit ? situation->supposing(**unit, *hex) : *situation, {*hex}, *side,
                          position.progress);
}

} // namespace

Operation threatsOperation()
{
    using enum Parameter::Type;
    return calculator(
        u"threats"_s, Tr::tr("Enemies in view that are adjacent, in range, or could move up and attack"),
        u"game.vsav --piece \"3rd Foot\" --at 0803"_s,
        {{"piece", Text, Tr::tr("Threats to this unit. Without it and \"at\": to every hex that you hold.")},
         {"at", Text, Tr::tr("Threats to this hex; with \"piece\", as if the unit stood there.")},
         sideParameter(),
         mapParameter()},
        answerThreats);
}

} // namespace hexlens::pack
