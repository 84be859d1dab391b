#include "core/vasl/los/end_text.h"

#include <QRegularExpression>

namespace hexlens::los {
namespace {

constexpr std::array sideNames{"N"_L1, "NE"_L1, "SE"_L1, "S"_L1, "SW"_L1, "NW"_L1};
constexpr std::array vertexNames{"nw"_L1, "ne"_L1, "e"_L1, "se"_L1, "sw"_L1, "w"_L1};
constexpr std::array kindKeys{"base"_L1,  "upper"_L1,      "roof"_L1,  "cellar"_L1, "bridge"_L1,
                              "under"_L1, "entrenched"_L1, "crest"_L1, "bypass"_L1, "imagined"_L1};

template <typename Names>
std::optional<int> indexOfWord(const Names& names, const QString& word)
{
    const auto found = std::ranges::find_if(names, [&](QLatin1StringView name) {
        return word.trimmed().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == names.end() ? std::nullopt : std::optional(toInt(found - names.begin()));
}

std::optional<LocationKind> kindNamed(const QString& word)
{
    static const QHash<QString, LocationKind> others{{u"ground"_s, LocationKind::Base},
                                                     {u"rooftop"_s, LocationKind::Roof},
                                                     {u"foxhole"_s, LocationKind::Entrenched},
                                                     {u"trench"_s, LocationKind::Entrenched}};
    if (const std::optional<int> index = indexOfWord(kindKeys, word))
        return static_cast<LocationKind>(*index);
    const auto found = others.constFind(word.toLower());
    return found == others.cend() ? std::nullopt : std::optional(*found);
}

tl::unexpected<Error> noSuchLocation(const Battlefield& field, HexId hex, const QString& wanted)
{
    QStringList ends;
    for (const Location& location : field.stackOf(hex))
        ends.append(endText(field.map(), {hex, location}));
    //: %1 is a hex. A location is a place in it, such as a floor.
    return fail(Tr::tr("%1 has no location \"%2\". It has %3.")
                    .arg(field.map().hex(hex).name, wanted, ends.join(", "_L1)));
}

Result<End> vertexEnd(const LosMap& map, HexId hex, int side, int vertex)
{
    if (map.hex(hex).offMapSides.has(side))
        return fail(Tr::tr("Side %1 of %2 is off the map.").arg(sideName(side), map.hex(hex).name));
    return bypassEnd(map, hex, side, vertex);
}

/// `NE.e`, or a vertex alone, which takes the side that begins there.
Result<End> findVertex(const LosMap& map, HexId hex, const QString& point)
{
    const QStringList parts = point.split(u'.');
    const std::optional<int> vertex = indexOfWord(vertexNames, parts.last());
    if (vertex && parts.size() == 1)
        return vertexEnd(map, hex, map.hex(hex).offMapSides.has(*vertex) ? turnedSide(*vertex, -1) : *vertex,
                         *vertex);
    const std::optional<int> side = indexOfWord(sideNames, parts.first());
    if (!vertex || !side || parts.size() != 2 || (*vertex != *side && *vertex != turnedSide(*side, 1)))
        return fail(Tr::tr("\"%1\" is no vertex. Give nw, ne, e, se, sw or w, perhaps after one of its "
                           "sides, as in NE.e.")
                        .arg(point));
    return vertexEnd(map, hex, *side, *vertex);
}

/// In the first hex, along its side with the second, at the vertex that they share with the third.
Result<End> findVertexBetween(const LosMap& map, const QStringList& names)
{
    const Result<HexId> first = map.findHex(names[0]);
    TRY(first);
    const Hex& hex = map.hex(*first);
    std::array<int, 2> sides{};
    for (int i = 0; i < 2; ++i) {
        const Result<HexId> onSameBoard = map.findHex(hex.board + names[i + 1].trimmed());
        const Result<HexId> other = onSameBoard ? onSameBoard : map.findHex(names[i + 1]);
        TRY(other);
        sides[i] = hex.sideFacing(*other);
    }
    const bool isClockwise = sides[1] == turnedSide(sides[0], 1);
    if (sides[0] == noSide || sides[1] == noSide || (!isClockwise && sides[1] != turnedSide(sides[0], -1)))
        return fail(Tr::tr("The hexes %1 do not meet at a vertex.").arg(names.join(", "_L1)));
    return vertexEnd(map, hex.id, sides[0], isClockwise ? sides[1] : sides[0]);
}

QString placeInWords(const End& end)
{
    switch (end.location.kind) {
    case LocationKind::Upper: return Tr::tr("upper floor %1").arg(end.location.level);
    case LocationKind::Under: return Tr::tr("under the bridge");
    case LocationKind::Imagined:
        //: A level in the air or under the ground, which the hex does not have.
        return Tr::tr("an imagined location");
    case LocationKind::Bypass:
        //: A unit in bypass moves along a hexside, around the obstacle in the hex.
        return Tr::tr("in bypass of side %1 at vertex %2").arg(sideName(end.side), vertexName(end.vertex));
    default: return {};
    }
}

} // namespace

QString sideName(int side)
{
    return sideNames[side];
}

QString vertexName(int vertex)
{
    return vertexNames[vertex];
}

QString kindKey(LocationKind kind)
{
    return kindKeys[static_cast<std::size_t>(kind)];
}

QString pointKey(const End& end)
{
    return end.isBypass() ? sideName(end.side) + u'.' + vertexName(end.vertex) : u"centre"_s;
}

QString endText(const LosMap& map, const End& end)
{
    const QString& name = map.hex(end.hex).name;
    switch (end.location.kind) {
    case LocationKind::Base: return name;
    case LocationKind::Bypass: return name + u':' + pointKey(end);
    case LocationKind::Upper:
    case LocationKind::Imagined: return name + u'@' + QString::number(end.location.level);
    default: return name + u'@' + kindKey(end.location.kind);
    }
}

QString shownEndText(const LosMap& map, const End& end)
{
    if (!end.isBypass())
        return endText(map, end);
    const Hex& hex = map.hex(end.hex);
    QStringList names{hex.name};
    for (const int side : {int{end.side}, turnedSide(end.side, end.vertex == end.side ? -1 : 1)}) {
        if (hex.neighbours[side] == noHex)
            return endText(map, end);
        const Hex& other = map.hex(hex.neighbours[side]);
        names.append(other.board == hex.board && other.name.startsWith(hex.board)
                         ? other.name.mid(hex.board.size())
                         : other.name);
    }
    return names.join(u'/');
}

QString describeEnd(const Battlefield& field, const End& end)
{
    const Terrain& terrain = field.map().terrain(terrainOf(field, end));
    QStringList parts{terrain.is(Feature::NoData) ? Tr::tr("No LOS data") : terrain.name, placeInWords(end)};
    if (!terrain.is(Feature::NoData))
        //: A height on the map.
        parts.append(Tr::tr("level %1").arg(heightOf(field, end)));
    parts.removeAll(QString());
    return parts.join("; "_L1);
}

Result<End> findEnd(const Battlefield& field, HexId hex, const QString& level, const QString& point,
                    const QString& kind)
{
    const std::optional<LocationKind> wanted = kindNamed(kind);
    bool isNumber = false;
    const double height = QString(level).replace(u',', u'.').toDouble(&isNumber);
    if ((!kind.isEmpty() && !wanted) || (!level.isEmpty() && !isNumber))
        return noSuchLocation(field, hex, kind.isEmpty() || wanted ? level : kind);
    const QString asked = u"%1 %2"_s.arg(kind, level).trimmed();
    if (!point.isEmpty() && !indexOfWord(std::array{"centre"_L1, "center"_L1}, point)) {
        if (height != 0 || wanted.value_or(LocationKind::Bypass) != LocationKind::Bypass)
            return fail(Tr::tr("A vertex is at ground level, and cannot be \"%1\".").arg(asked));
        return findVertex(field.map(), hex, point);
    }
    if (wanted.value_or(LocationKind::Imagined) == LocationKind::Imagined) {
        if (const std::optional<End> end = endAtLevel(field, hex, height))
            return *end;
    }
    for (const Location& location : field.stackOf(hex)) {
        // VASL counts a crest among the upper floors.
        const bool isWanted =
            location.kind == wanted
            || (location.kind == LocationKind::Crest && wanted == LocationKind::Upper && isNumber);
        if (isWanted && (!isNumber || location.shownLevel() == height))
            return End{hex, location};
    }
    return noSuchLocation(field, hex, asked);
}

Result<End> parseEnd(const Battlefield& field, const QString& text)
{
    static const QRegularExpression betweenHexes(u"(?<=\\d)\\s*[-/]\\s*(?=\\w*[A-Za-z])"_s);
    if (const QStringList names = text.split(betweenHexes); names.size() == 3)
        return findVertexBetween(field.map(), names);

    const QString place = text.section(u'@', 0, 0);
    const Result<HexId> hex = field.map().findHex(place.section(u':', 0, 0).trimmed());
    TRY(hex);
    const QString point = place.section(u':', 1).trimmed();
    const QString rest = text.section(u'@', 1).trimmed();
    if ((text.contains(u'@') && rest.isEmpty()) || (place.contains(u':') && point.isEmpty()))
        return fail(Tr::tr("\"%1\" is not complete. Write C3@1, C3@roof or C3:ne.").arg(text));
    return kindNamed(rest) ? findEnd(field, *hex, {}, point, rest) : findEnd(field, *hex, rest, point, {});
}

} // namespace hexlens::los
