#include "tests/vasl/terrain/own_board.h"

#include "tests/vasl/terrain/corpus.h"

#include <QPainter>

namespace hexlens::test {

using namespace los;

namespace {

constexpr QSize ownSize(900, 387);
constexpr QRgb orchardGreen = 0xff40a040;
constexpr QRgb stairWhite = 0xff7e7e7e;
constexpr QRgb duneCrest = 0xffc08000;

QByteArray terrainTags()
{
    static const QStringList categories =
        u"OTHER OPEN ROAD WATER DEPRESSION BRIDGE BUILDING MARKETPLACE FACTORY HEXSIDE ENTRENCHMENT TUNNEL"_s
            .split(u' ');
    const auto flag = [](bool isSet) { return isSet ? u"TRUE"_s : u"FALSE"_s; };
    QString tags;
    for (const Terrain& type : madeUpTerrain()) {
        tags += u"<terrainType name='%1' LOSCategory='%2' isHalfLevelHeight='%3' isLOSObstacle='%4' "
                u"isLOSHindrance='%5' "
                u"isLowerLOSObstacle='%6' isLowerLOSHindrance='%7' isInherentTerrain='%8' "_s.arg(
                    type.name, categories[static_cast<int>(type.category)], flag(type.isHalfLevel),
                    flag(type.isObstacle), flag(type.isHindrance), flag(type.isLowerObstacle),
                    flag(type.isLowerHindrance), flag(type.isInherent))
                + u"typeCode='%1' height='%2' split='%3'/>"_s.arg(type.code)
                      .arg(type.height)
                      .arg(static_cast<int>(type.isSplit));
    }
    return "<terrainTypes>" + tags.toUtf8() + "</terrainTypes>";
}

QByteArray ownTables()
{
    QByteArray rules;
    for (
        const QByteArray& name :
        "PalmTrees Bamboo DenseJungle SwampToSwampPattern NoBridge RoadsToPaths NoStairwells AllBuildingsLevel1 RowhouseBarsToOpenGround Novel"_ba
            .split(' '))
        rules += "<LOSSSRule name='" + name + "' type='customCode'/>";
    rules += "<LOSSSRule name='LightWoods' type='terrainMap' fromValue='Woods' toValue='Light Woods'/>"
             "<LOSSSRule name='Sink' type='elevationMap' fromValue='1' toValue='_1'/>"
             "<LOSSSRule name='GrainToHill' type='terrainToElevationMap' fromValue='Grain' toValue='2'/>"
             "<LOSSSRule name='HillToMarsh' type='elevationToTerrainMap' fromValue='1' toValue='Marsh'/>"
             "<LOSSSRule name='DryMarsh' type='terrainToSelectElevationMap' fromValue='Marsh' toValue='0'/>";
    const QByteArray colours =
        "<color name='Trees' red='64' green='160' blue='64' terrain='Orchard' elevation='0'/>"
        "<color name='StoneBldg17' red='126' green='126' blue='126' terrain='Stone Building, 2 Level' "
        "elevation='UNKNOWN'/>"
        "<color name='Crest' red='192' green='128' blue='0' terrain='Dune, Crest Low' elevation='UNKNOWN'/>";
    const QByteArray usual = BoardsFolder::defaultTables();
    return usual.left(usual.indexOf("<terrainTypes>"))
               .replace("</colors>", colours + "</colors>")
               .replace("</colorSSRules>",
                        "<colorSSR name='Uplift'><colorMap fromColor='Open' toColor='Hill'/></colorSSR>"
                        "<colorSSR name='Felled'><colorMap fromColor='Woods' "
                        "toColor='Grain'/></colorSSR></colorSSRules>")
               .replace("</LOSSSRules>", rules + "</LOSSSRules>")
           + terrainTags();
}

QByteArray ownCounters()
{
    QByteArray rows =
        "<smoke name='Smoke' hindrance='3' height='2'/><wreck name='Wreck'/><OBA name='FFE'/>"
        "<OBA name='FFE WP +1'/><OBA name='FFE Barrage' isBarrage='true' rotation='1'/>"
        "<OBA name='Har FFE'/><OBA name='Small Bombardment Smoke'/><OBA name='Bombardment'/>"
        "<OBA name='Small Bombardment Dispersed Smoke'/><ignore name='Roadblock'/>"
        "<terrain name='Rubble' terrain='Stone Rubble'/><entrenchment name='Foxhole'/>"
        "<buildingLevel name='Level2' level='2' position='above'/>"
        "<terrain name='Knoll' terrain='Open Ground' level='1'/><terrain name='Copse' terrain='Woods'/>"
        "<terrain name='Clearing' terrain='Open Ground'/><terrain name='Lava' terrain='Lava'/>"
        "<hexside name='Wall Overlay' terrain='Wall' ca='1'/><hexside name='Drift 4' terrain='Wall' ca='4'/>"
        "<hexside name='Wood Breach 4' terrain='Breach' ca='4'/><bridge name='Bridge'/>";
    for (const char turn : "123456"_ba) {
        for (const QByteArray& name : {"Line "_ba, "Line alt "_ba, "Naval "_ba})
            rows += "<OBA name='" + name + turn + "' rotation='" + turn + "' isBarrage='"
                    + (name.startsWith("Line") ? "true" : "false") + "'/>";
    }
    return "<counterMetadata>" + rows + "</counterMetadata>";
}

/// A one-hex overlay, whose centre is B1's, with a dot of another colour beside the centre.
void addOverlay(const BoardsFolder& folder, const QString& name, QRgb ground, QRgb dot)
{
    QImage image = filledImage({113, 129}, 0);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ground));
    painter.drawPolygon(QPolygon({{37, 32}, {75, 32}, {94, 64}, {75, 97}, {37, 97}, {18, 64}}));
    painter.fillRect(58, 66, 4, 4, QColor(dot));
    painter.fillRect(56, 64, 1, 2, Qt::black);
    painter.end();
    folder.addArchive(
        "overlays/ovr"_L1 + name.toUpper(),
        {{u"data"_s, name.toUtf8() + "1 b1;;;;;"}, {u"ovr%1%2a.gif"_s.arg(name).arg(1), pngBytes(image)}});
}

} // namespace

TinyMap village()
{
    TinyMap map;
    map.raise(u"K2 K3 L2"_s, 1)
        .spot(u"C2 C3 K2 H0"_s, u"Woods"_s, 20)
        .spot(u"E2 F2"_s, u"Grain"_s, 22)
        .spot(u"G5"_s, u"Orchard"_s);
    map.fill(u"E4 F4"_s, u"Stone Building, 2 Level"_s)
        .side(u"E4"_s, 2, u"Rowhouse Wall, 1 Level"_s)
        .notes(u"E4"_s)
        .hasStairway = true;
    map.side(u"I3"_s, 0, u"Wall"_s)
        .side(u"I3"_s, 4, u"Hedge"_s)
        .side(u"K3"_s, 3, u"Cliff"_s)
        .spot(u"M5"_s, u"Brush"_s);
    map.fill(u"O2 O3 O4"_s, u"Gully"_s, -1)
        .paint({775, 150, 8, 22}, u"Stone Bridge"_s)
        .spot(u"D2 M1"_s, u"Marsh"_s);
    return map.fill(u"C5"_s, u"Woods"_s).spot(u"C5"_s, u"Dirt Road"_s, 5);
}

OwnBoards::OwnBoards()
{
    const QByteArray marks =
        "<slopes><slope hex='K3' hexsides='04'/></slopes>"
        "<rrembankments><rrembankment hex='I5' hexsides='1'/></rrembankments>"
        "<overlaySSRules><overlaySSRule name='Copse' image='copse.png' x='430' y='80'/></overlaySSRules>";
    add(u"v"_s, dataOf(village()).toBytes(), marks);
    add(u"w"_s, dataOf(village()).toBytes(), marks);
    add(u"plain"_s, dataOf(TinyMap()).toBytes());
    m_folder.addArchive(u"bdold"_s, {{u"bdold.gif"_s, pngBytes(filledImage(ownSize, colour::open))},
                                     {u"data"_s, "version 5.0"}});
    addOverlay(m_folder, u"wd"_s, colour::woods, colour::woods);
    addOverlay(m_folder, u"og"_s, colour::open, colour::open);
    addOverlay(m_folder, u"hi"_s, colour::hill, colour::hill);
    addOverlay(m_folder, u"x"_s, colour::stone, stairWhite);
    addOverlay(m_folder, u"o"_s, colour::open, orchardGreen);
    addOverlay(m_folder, u"h"_s, colour::hill, colour::hill);
    addOverlay(m_folder, u"d"_s, colour::open, colour::open);
    addOverlay(m_folder, u"sd"_s, colour::open, duneCrest);
    m_module = moduleWith({});
}

Module::Pointer OwnBoards::moduleWith(const QList<ZipEntry>& files, const QByteArray& components) const
{
    return m_folder.module(ownTables(), QList<ZipEntry>{{u"CounterMetadata.xml"_s, ownCounters()}} + files,
                           components);
}

LosData OwnBoards::dataOf(const TinyMap& map)
{
    const Battlefield field = map.field();
    LosData data{17, 6, field.map().pixels()};
    for (const Hex& hex : field.map().hexes())
        data.stairways.push_back(hex.hasStairway);
    return data;
}

void OwnBoards::add(const QString& name, const QByteArray& losData, const QByteArray& metadata,
                    const QByteArray& attributes) const
{
    static const QImage picture = filledImage(ownSize, colour::open);
    m_folder.addBoard(
        name, picture,
        {{u"LOSData"_s, losData}, {u"copse.png"_s, pngBytes(filledImage({40, 30}, colour::woods))}}, metadata,
        "width='17' height='6' " + attributes);
}

Game OwnBoards::game(QByteArray layout, const QList<QByteArray>& pieces) const
{
    return makeGame(m_module, QList<QByteArray>{layout.replace(' ', '\t') + '\t'} + pieces);
}

Battlefield OwnBoards::field(const QByteArray& layout, Diagnostics& diagnostics) const
{
    return Battlefield(must(buildLosMap(VaslCorpus::layoutOf(game(layout)), diagnostics)));
}

Battlefield OwnBoards::field(const QByteArray& layout) const
{
    Diagnostics ignored;
    return field(layout, ignored);
}

const Hex& hexOf(const Battlefield& field, const QString& name)
{
    return field.map().hex(must(field.map().findHex(name)));
}

QString groundOf(const Battlefield& field, const QString& name)
{
    const Hex& hex = hexOf(field, name);
    return u"%1 %2"_s.arg(field.map().centreTerrain(hex).name).arg(hex.baseLevel);
}

} // namespace hexlens::test
