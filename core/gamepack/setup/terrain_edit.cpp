#include "core/gamepack/setup/terrain_edit.h"

#include <ranges>

namespace hexlens::pack {
namespace {

qsizetype indexOfMap(const QJsonArray& maps, const QString& name)
{
    qsizetype index = 0;
    while (index < maps.size() && folded(maps[index]["name"_L1].toString()) != folded(name))
        ++index;
    return index;
}

} // namespace

TerrainEdit::TerrainEdit(const QJsonObject& pack, const Ground& ground) : m_ground(&ground)
{
    const QJsonArray maps = pack["maps"_L1].toArray();
    const QJsonValue map = maps.at(indexOfMap(maps, ground.map().name));
    for (const bool isHexside : {false, true}) {
        const QJsonObject byKind = map[isHexside ? "hexsides"_L1 : "hexes"_L1].toObject();
        for (const QString& kind : byKind.keys()) {
            for (const QString& text : byKind[kind].toVariant().toStringList()) {
                for (const Spot& spot : spotsIn(text, isHexside))
                    m_kinds[spot].append(kind);
            }
        }
    }
}

QList<TerrainEdit::Spot> TerrainEdit::spotsIn(const QString& text, bool isHexside) const
{
    QList<Spot> spots;
    if (!isHexside) {
        if (const Result<SpaceIndex> hex = m_ground->find(text, Ground::Hints::None))
            spots.append(spotOf(*hex, *hex));
        return spots;
    }
    if (text.contains(u'>'))
        return spots; // it is no spot's, and so stays as it was written
    const QList<SpaceIndex> chain = m_ground->chain(text, Ground::Hints::None).value_or(QList<SpaceIndex>());
    for (qsizetype i = 1; i < chain.size(); ++i)
        spots.append(spotOf(chain[i - 1], chain[i]));
    return spots;
}

QString TerrainEdit::nameOf(Spot spot) const
{
    return spot.first == spot.second ? (*m_ground)[spot.first].name
                                     : m_ground->namesOf({spot.first, spot.second}).join(u'|');
}

QJsonObject TerrainEdit::rewritten(const QJsonObject& byKind, bool isHexside) const
{
    QMap<QString, QStringList> lists;
    for (const QString& kind : byKind.keys()) {
        const auto stays = [&](const Spot& spot) {
            return kindsAt(spot).contains(kind, Qt::CaseInsensitive);
        };
        for (const QString& text : byKind[kind].toVariant().toStringList()) {
            const QList<Spot> spots = spotsIn(text, isHexside);
            if (std::ranges::all_of(spots, stays)) {
                lists[kind].append(text);
                continue;
            }
            for (const Spot& spot : spots | std::views::filter(stays))
                lists[kind].append(nameOf(spot));
        }
    }
    for (const auto& [spot, kinds] : m_changed.asKeyValueRange()) {
        for (const QString& kind : (spot.first != spot.second) == isHexside ? kinds : QStringList()) {
            if (!m_kinds.value(spot).contains(kind, Qt::CaseInsensitive))
                lists[kind].append(nameOf(spot));
        }
    }
    for (const QString& kind : isHexside ? m_oneWay.keys() : QStringList())
        (lists[kind] += m_oneWay[kind]).removeDuplicates();
    QJsonObject json;
    for (const auto& [kind, texts] : lists.asKeyValueRange())
        json.insert(kind, QJsonArray::fromStringList(texts));
    return json;
}

QJsonObject TerrainEdit::appliedTo(QJsonObject pack) const
{
    QJsonArray maps = pack.value("maps"_L1).toArray();
    const qsizetype index = indexOfMap(maps, m_ground->map().name);
    if (index == maps.size())
        maps.append(QJsonObject{{"name"_L1, m_ground->map().name}});
    QJsonObject map = maps[index].toObject();
    map.insert("hexes"_L1, rewritten(map.value("hexes"_L1).toObject(), false));
    map.insert("hexsides"_L1, rewritten(map.value("hexsides"_L1).toObject(), true));
    maps[index] = map;
    pack.insert("maps"_L1, maps);
    return pack;
}

} // namespace hexlens::pack
