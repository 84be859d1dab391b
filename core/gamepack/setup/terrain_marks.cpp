#include "core/gamepack/setup/terrain_marks.h"

#include "core/base/near_matches.h"

#include <QLineF>
#include <QRegularExpression>

namespace hexlens::pack {

Result<QStringList> TerrainMarks::KindNames::in(const QString& cell)
{
    static const QRegularExpression separator(u"[+,;]"_s);
    QStringList kinds;
    for (const QString& word : cell.split(separator, Qt::SkipEmptyParts)) {
        const auto known = std::ranges::find(names, folded(word), folded);
        if (known != names.end())
            kinds.append(*known);
        else if (section == "hexsides"_L1 && folded(word) == plainHexside)
            kinds.append(plainHexside);
        else if (isOpen)
            kinds.append(names.emplace_back(folded(word)));
        else
            return fail(Tr::tr("\"%1\" is not in the section \"%2\".").arg(word.trimmed(), section)
                        + didYouMean(word.trimmed(), names));
    }
    return kinds;
}

QString TerrainMarks::KindNames::writeTo(QJsonObject& json) const
{
    if (!isOpen || names.isEmpty())
        return {};
    QStringList sorted = names;
    sorted.sort();
    QJsonArray kinds;
    for (const QString& name : std::as_const(sorted))
        kinds.append(QJsonObject{{"name"_L1, name}});
    json.insert(section, kinds);
    return u'\n'
           + Tr::tr("New in the section \"%1\", with costs still to fill: %2.")
                 .arg(section, sorted.join(", "_L1));
}

TerrainMarks::TerrainMarks(const Ground& ground)
    : m_ground(&ground),
      m_hexKinds{u"terrain"_s, namesOf(ground.pack().terrain),
                 ground.pack().sectionsToFill.contains("terrain"_L1)},
      m_sideKinds{u"hexsides"_s, namesOf(ground.pack().hexsides),
                  ground.pack().sectionsToFill.contains("hexsides"_L1)}
{
}

Result<QList<SpaceIndex>> TerrainMarks::hexesIn(const QString& places) const
{
    static const QRegularExpression dash(u"[-–]"_s);
    const Ground& ground = *m_ground;
    const QStringList ends = places.split(dash);
    if (ends.size() != 2 || ground.find(places, Ground::Hints::None)) {
        const Result<SpaceIndex> hex = ground.find(places);
        TRY(hex);
        return QList{*hex};
    }
    const Result<SpaceIndex> first = ground.find(ends[0]);
    TRY(first);
    const Result<SpaceIndex> last = ground.find(ends[1]);
    TRY(last);
    const QLineF line(ground[*first].centre, ground[*last].centre);
    const int length = ground[*first].outline.isEmpty() ? -1 : ground.distance(*first, *last);
    QList<SpaceIndex> row{*first};
    for (int step = 1; step <= length; ++step) {
        const QPointF point = line.pointAt(static_cast<double>(step) / length);
        const std::optional<SpaceIndex> hex = ground.at(point.toPoint());
        if (hex && QLineF(ground[*hex].centre, point).length() < line.length() / length / 8)
            row.append(*hex);
    }
    if (row.size() != length + 1)
        return fail(Tr::tr("%1 is no straight row of hexes.").arg(places));
    return row;
}

Result<void> TerrainMarks::add(const QString& places, const QString& kinds)
{
    const bool isHexside = places.contains(u'|') || places.contains(u'>');
    const Result<QList<SpaceIndex>> hexes = isHexside ? m_ground->chain(places) : hexesIn(places);
    TRY(hexes);
    const Result<QStringList> known = (isHexside ? m_sideKinds : m_hexKinds).in(kinds);
    TRY(known);
    if (places.contains(u'>')) {
        for (const QString& kind : *known)
            m_oneWay.insert(kind, m_ground->namesOf(*hexes).join(u'>'));
        return {};
    }
    const qsizetype back = isHexside ? 1 : 0;
    for (qsizetype i = back; i < hexes->size(); ++i)
        (m_found[TerrainEdit::spotOf((*hexes)[i - back], (*hexes)[i])] += *known).removeDuplicates();
    return {};
}

Result<QString> TerrainMarks::writeTo(QJsonObject& pack) const
{
    if (m_oneWay.isEmpty() && std::ranges::all_of(m_found, &QStringList::isEmpty))
        return fail(Tr::tr("No row has a terrain."));
    TerrainEdit edit(pack, *m_ground);
    qsizetype hexes = 0;
    for (const auto& [spot, kinds] : m_found.asKeyValueRange()) {
        edit.setKinds(spot, kinds);
        hexes += spot.first == spot.second ? 1 : 0;
    }
    for (const auto& [kind, chain] : m_oneWay.asKeyValueRange())
        edit.addOneWay(kind, chain);
    pack = edit.appliedTo(pack);
    const QString newHexKinds = m_hexKinds.writeTo(pack);
    return Tr::tr("Imported the terrain of %1. Hexes: %2. Hexsides: %3.")
               .arg(m_ground->map().name, QString::number(hexes),
                    QString::number(m_found.size() - hexes + m_oneWay.size()))
           + newHexKinds + m_sideKinds.writeTo(pack);
}

Result<const MapDefinition*> mapForTerrain(const GameView& view, const Pack& pack, const QString& name)
{
    if (!name.isEmpty() || !pack.maps.isEmpty())
        return view.findMap(name.isEmpty() ? pack.maps.first().name : name);
    return view.mainMap() ? Result<const MapDefinition*>(view.mainMap())
                          : fail(Tr::tr("There is no map in view."));
}

} // namespace hexlens::pack
