#include "tests/vasl/los/tiny_map.h"

#include "core/vasl/los/end_text.h"

namespace hexlens::test {

using namespace los;

QList<Terrain> madeUpTerrain()
{
    // Name, category, height, and letters for the flags.
    static const QStringList rows =
        u"Open Ground|OPEN|0|;Dirt Road|ROAD|0|;Water|WATER|0|;Gully|DEPRESSION|0|;"
        u"Grain|OTHER|0|Hhi;Light Grain|OTHER|0|Hhi;Brush|OTHER|0|Hhi;Marsh|OTHER|0|Hhi;Crags|OTHER|0|HhiI;"
        u"Woods|WOODS|1|Oo;Light Woods|OTHER|1|Ois;Orchard|OTHER|1|OiIs;Orchard, Out of Season|OTHER|1|HiIs;"
        u"Palm Trees|OTHER|1|OiIs;Light Jungle|WOODS|2|Oo;Dense "
        u"Jungle|WOODS|2|OoI;Bamboo|OTHER|1|OoI;Swamp|OTHER|2|Oo;"
        u"Stone Building|BUILDING|1|Oo;Stone Building, 1 Level|BUILDING|1|Oho;Stone Building, 2 "
        u"Level|BUILDING|2|Oho;"
        u"Stone Market Place|MARKETPLACE|1|Ohs;Rowhouse Wall, 1 Level|BUILDING|1|Oho;Huts|BUILDING|1|Hi;"
        u"Stone Factory, 1.5 Level|FACTORY|1|Hhis;Stone Factory Wall, 1.5 Level|FACTORY|1|Oho;"
        u"Roofless Stone Factory, 1.5 Level|FACTORY|0|Hhis;Interior Factory Wall, 1 Level|FACTORY|1|Oho;"
        u"Wall|HEXSIDE|0|Oho;Hedge|HEXSIDE|0|Oho;Bocage|HEXSIDE|1|Oo;Cliff|HEXSIDE|0|;Stone "
        u"Bridge|BRIDGE|0|Hhis;"
        u"Stone Rubble|OTHER|0|OhoI;Wooden Rubble|OTHER|0|OoI;Hillock|OTHER|0|OhI;Hillock "
        u"Summit|OPEN|0|I;Dier|OPEN|0|;"
        u"Sand Dune, Low|OTHER|0|Hhi;Dune, Crest Low|HEXSIDE|0|Oho;Thorn Arbour|OTHER|1|Oos;"
        u"Railroad, Embankment|OPEN|0|;Volga Pier|OTHER|0|Hhi;Breach|BUILDING|1|Oho;Tunnel|TUNNEL|0|;"
        u"Gutted Stone Factory, 1.5 Level|FACTORY|0|Hhis;Wooden Building|BUILDING|1|Oo"_s.split(u';');
    QList<Terrain> types;
    for (const QString& row : rows) {
        const QStringList cells = row.split(u'|');
        const auto has = [&](char flag) { return cells[3].contains(QLatin1Char(flag)); };
        types.append({static_cast<TerrainCode>(types.size()), cells[0], categoryNamed(cells[1]),
                      cells[2].toInt(), has('h'), has('O'), has('H'), has('s'), has('o'), has('i'),
                      has('I')});
    }
    return types;
}

TinyMap::TinyMap()
    : m_table(std::make_shared<const TerrainTable>(madeUpTerrain())),
      m_lattice(LatticePlan{{900, 387}}),
      m_pixels(m_lattice.plan().size, {0, 0})
{
    for (const HexShape& hex : m_lattice.shapes())
        m_notes.push_back(
            {u"07"_s, QChar(u'A' + hex.column) + QString::number(hex.row + 1 - hex.column % 2)});
}

const HexShape& TinyMap::shape(const QString& hex) const
{
    return m_lattice.shapes().at(std::ranges::find(m_notes, hex, &HexNotes::label) - m_notes.begin());
}

TerrainCode TinyMap::code(const QString& terrain) const
{
    const std::optional<TerrainCode> found = m_table->find(terrain);
    if (!found)
        failTest("no terrain "_L1 + terrain);
    return *found;
}

TinyMap& TinyMap::fill(const QString& hexes, const QString& terrain, int level)
{
    const Pixel filling{static_cast<std::int8_t>(level), code(terrain)};
    for (const QString& name : hexes.split(u' ')) {
        const HexId hex = shape(name).id;
        const QRect box = m_lattice.extentOf(hex);
        for (int x = box.left(); x <= box.right(); ++x) {
            for (int y = box.top(); y <= box.bottom(); ++y) {
                if (m_lattice.ownerOf({x, y}) == hex)
                    m_pixels[{x, y}] = filling;
            }
        }
    }
    return *this;
}

TinyMap& TinyMap::paint(const QRect& area, const QString& terrain)
{
    const QRect box = area & m_pixels.rect();
    const TerrainCode painted = code(terrain);
    for (int x = box.left(); x <= box.right(); ++x) {
        for (int y = box.top(); y <= box.bottom(); ++y)
            m_pixels[{x, y}].terrain = painted;
    }
    return *this;
}

TinyMap& TinyMap::carve(const QRect& area, const QString& terrain, int level)
{
    m_pixels.fill(area, {static_cast<std::int8_t>(level), code(terrain)});
    return *this;
}

TinyMap& TinyMap::spot(const QString& hexes, const QString& terrain, int radius)
{
    for (const QString& name : hexes.split(u' '))
        paint(QRect(shape(name).centre, QSize(1, 1)).adjusted(-radius, -radius, radius, radius), terrain);
    return *this;
}

TinyMap& TinyMap::side(const QString& hex, int side, const QString& terrain)
{
    const std::array<QPoint, sideCount>& corners = shape(hex).border.corners;
    for (int step = 4; step <= 36; ++step) {
        const QPoint point = corners[side] + (corners[turnedSide(side, 1)] - corners[side]) * (step / 40.0);
        paint(QRect(point - QPoint(3, 3), QSize(7, 7)), terrain);
    }
    return *this;
}

Battlefield TinyMap::field() const
{
    return Battlefield(std::make_shared<const LosMap>(LosMap::Parts{
        m_table, m_lattice, m_pixels, HexReader(*m_table, m_lattice, m_pixels).readAll(m_notes)}));
}

QString TinyMap::answer(const QString& ends) const
{
    return test::answer(field(), ends);
}

Trace traceOf(const Battlefield& field, const QString& ends)
{
    const End from = must(parseEnd(field, ends.section(u' ', 0, 0)));
    const End to = must(parseEnd(field, ends.section(u' ', 1)));
    const Trace found = trace(field, from, to);
    if (found != trace(field, from, to, {.isPlain = true}))
        QTest::qFail(qUtf8Printable(ends + u": the plain trace differs"_s), __FILE__, __LINE__);
    return found;
}

QString answer(const Battlefield& field, const QString& ends)
{
    const Trace found = traceOf(field, ends);
    if (found.reason != Reason::None)
        return reasonCode(found.reason);
    return found.hindrances.total() == 0 ? clear : u"+%1"_s.arg(found.hindrances.total());
}

QString answers(Battlefield field, const QString& ends)
{
    QStringList all;
    for (const RuleSet rules : {RuleSet::Vasl2025, RuleSet::Vasl67, RuleSet::Exact}) {
        field.setRules(rules);
        all.append(answer(field, ends));
    }
    return all.join(u' ');
}

} // namespace hexlens::test
