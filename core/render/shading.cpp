#include "core/render/shading.h"

#include "core/codec/sequence.h"
#include "core/render/fonts.h"

namespace hexlens {
namespace {

double shareOf(const Element& element, const char* percent)
{
    return std::clamp(element.number(percent, 100), 0, 100) / 100.0;
}

Mark highlightMark(const Element& highlight, const PlacedBoard& placed, const Zone& zone, ImageStore& images)
{
    QPolygonF outline;
    for (const QPoint corner : zone.outline)
        outline.append(placed.toMap(corner));
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    if (highlight.value("coverage") == "Zone Border"_L1)
        path = QPainterPathStroker(QPen(Qt::black, std::max(highlight.number("width", 1), 1), Qt::SolidLine,
                                        Qt::RoundCap, Qt::RoundJoin))
                   .createStroke(path);

    const QString style = highlight.value("style");
    PathMark mark{.path = path, .brush = toColour(highlight.colour("color"))};
    if (style == "Striped"_L1)
        mark.brush.setStyle(Qt::BDiagPattern);
    else if (style == "Crosshatched"_L1)
        mark.brush.setStyle(Qt::DiagCrossPattern);
    else if (style == "Tiled Image"_L1)
        mark.tile = images.image(highlight.value("image"));
    return {mark, {}, shareOf(highlight, "opacity")};
}

/// A zone's highlight is named by one of its properties, or of its map's or the module's.
QString highlightName(const Reading& reading, const MapDefinition& map, const Board& board,
                      const Element& zone)
{
    const QString property = zone.value("highlightProperty");
    const GlobalProperties& properties = reading.state->module->properties();
    for (const PropertyIndex index : properties.named(property)) {
        if (properties[index].map == map.index && properties[index].board == board.name()
            && properties[index].zone == zone.value("name"))
            return reading.state->property(index);
    }
    return GlobalScope(reading, Place::anywhereOn(map.index))
        .property(property)
        .value_or(std::nullopt)
        .value_or(QString());
}

void addHighlights(Scene& scene, const Reading& reading, const MapDefinition& map, const PlacedBoard& placed,
                   ImageStore& images)
{
    const Element* zoned = placed.board->element().member("ZonedGrid");
    const QList<const Element*> highlights =
        zoned ? zoned->descendants("ZoneHighlight") : QList<const Element*>();
    if (highlights.isEmpty())
        return;
    const QList<const Element*> zones = zoned->members("Zone");
    for (qsizetype i = 0; i < zones.size(); ++i) {
        if (!zones[i]->flag("useHighlight"))
            continue;
        const auto highlight = std::ranges::find(
            highlights, highlightName(reading, map, *placed.board, *zones[i]), &Element::componentName);
        if (highlight != highlights.end())
            scene.beneathPieces.push_back(
                highlightMark(**highlight, placed, placed.board->grid().zones()[i], images));
    }
}

QPainterPath shadedArea(const Element& shader, const Scene& scene)
{
    QPainterPath areas;
    areas.setFillRule(Qt::WindingFill);
    for (const SceneItem& item : scene.items) {
        for (const Shade& shade : item.figure.shades) {
            if (shade.shader == shader.value("name"))
                areas.addPath(shade.area);
        }
    }
    if (shader.value("type") != "Background"_L1)
        return shader.flag("border") ? areas.simplified() : areas;

    const QString choice = shader.value("boards", u"Yes"_s);
    const QStringList listed = splitList(shader.value("boardList"));
    QPainterPath boards;
    for (const SceneBoard& board : scene.boards) {
        if (choice == "Yes"_L1 || listed.contains(board.placed.board->name()) == choice.contains("only"_L1))
            boards.addRect(board.placed.bounds);
    }
    return boards.subtracted(areas);
}

void addShader(Scene& scene, const Element& shader, ImageStore& images)
{
    const QPainterPath area = shadedArea(shader, scene);
    const QString pattern = shader.value("pattern", u"25%"_s);
    PathMark fill{.path = area, .brush = toColour(shader.colour("color").value_or(Rgba{}))};
    if (pattern == "Custom Image"_L1)
        fill.tile = images.image(shader.value("image"));
    // VASSAL sets one, two or three pixels of every four. An even tint looks the same, and zooms better.
    const double density =
        pattern.endsWith(u'%') ? std::clamp(pattern.chopped(1).toInt(), 0, 100) / 100.0 : 1;

    std::vector<Mark>& marks = shader.flag("drawOver") ? scene.abovePieces : scene.beneathPieces;
    marks.push_back({fill, {}, density * shareOf(shader, "opacity")});
    if (shader.flag("border")) {
        const QPen pen(toColour(shader.colour("borderColor").value_or(Rgba{})),
                       std::max(shader.number("borderWidth", 1), 1));
        marks.push_back({PathMark{area, pen}, {}, shareOf(shader, "borderOpacity")});
    }
}

} // namespace

void addShading(Scene& scene, const Reading& reading, const MapDefinition& map, ImageStore& images)
{
    for (const SceneBoard& board : scene.boards)
        addHighlights(scene, reading, map, board.placed, images);
    for (const Element* shader : map.element->members("MapShader")) {
        if (shader->flag("alwaysOn") || shader->flag("startsOn"))
            addShader(scene, *shader, images);
    }
}

} // namespace hexlens
