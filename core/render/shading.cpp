#include "core/render/shading.h"

#include "core/module/vasl_tools.h"
#include "core/render/fonts.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens {
namespace {

Mark highlightMark(const ZoneHighlight& highlight, const PlacedBoard& placed, const Zone& zone,
                   ImageStore& images)
{
    QPolygonF outline;
    for (const QPoint corner : zone.outline)
        outline.append(placed.toMap(corner));
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    if (highlight.borderWidth)
        path = QPainterPathStroker(
                   QPen(Qt::black, *highlight.borderWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                   .createStroke(path);

    using Style = ZoneHighlight::Style;
    PathMark mark{.path = path, .brush = toColour(highlight.colour)};
    if (highlight.style == Style::Striped)
        mark.brush.setStyle(Qt::BDiagPattern);
    else if (highlight.style == Style::Crosshatched)
        mark.brush.setStyle(Qt::DiagCrossPattern);
    else if (highlight.style == Style::Tiled)
        mark.tile = images.image(highlight.tile);
    return {mark, {}, highlight.opacity};
}

/// A zone's highlight is named by one of its properties, or of its map's or the module's.
QString highlightName(const GameAsSeen& asSeen, const MapDefinition& map, const Board& board,
                      const ZoneHighlights::User& zone)
{
    const GlobalProperties& properties = asSeen.state->module->properties();
    for (const PropertyIndex index : properties.named(zone.property)) {
        if (properties[index].map == map.index && properties[index].board == board.name()
            && properties[index].zone == zone.zoneName)
            return asSeen.state->property(index);
    }
    return GlobalScope(asSeen, Place::anywhereOn(map.index))
        .property(zone.property)
        .value_or(std::nullopt)
        .value_or(QString());
}

void addHighlights(Scene& scene, const GameAsSeen& asSeen, const MapDefinition& map,
                   const PlacedBoard& placed, ImageStore& images)
{
    const ZoneHighlights all = placed.board->zoneHighlights();
    for (const ZoneHighlights::User& zone : all.users) {
        const auto highlight = std::ranges::find(
            all.highlights, highlightName(asSeen, map, *placed.board, zone), &ZoneHighlight::name);
        if (highlight != all.highlights.end())
            scene.beneathPieces.push_back(
                highlightMark(*highlight, placed, placed.board->grid().zones()[zone.zone], images));
    }
}

QPainterPath shadedArea(const MapShader& shader, const Scene& scene)
{
    QPainterPath areas;
    areas.setFillRule(Qt::WindingFill);
    for (const SceneItem& item : scene.items) {
        for (const Shade& shade : item.figure.shades) {
            if (shade.shader == shader.name)
                areas.addPath(shade.area);
        }
    }
    if (!shader.shadesBackground)
        return shader.border ? areas.simplified() : areas;

    QPainterPath boards;
    for (const SceneBoard& board : scene.boards) {
        if (shader.shades(board.placed.board->name()))
            boards.addRect(board.placed.bounds);
    }
    return boards.subtracted(areas);
}

void addShader(Scene& scene, const MapShader& shader, const QPainterPath& area, ImageStore& images)
{
    PathMark fill{.path = area, .brush = toColour(shader.colour)};
    if (shader.tile)
        fill.tile = images.image(*shader.tile);

    std::vector<Mark>& marks = shader.liesAbovePieces ? scene.abovePieces : scene.beneathPieces;
    // VASSAL sets one, two or three pixels of every four. An even tint looks the same, and zooms better.
    marks.push_back({fill, {}, shader.density * shader.opacity});
    if (const std::optional<MapShader::Border>& border = shader.border)
        marks.push_back({PathMark{area, QPen(toColour(border->colour), border->width)}, {}, border->opacity});
}

/// The hexes whose ground is no higher than that.
QPainterPath foggyHexes(const BoardLayout& layout, int highestLevel)
{
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    Diagnostics ignored;
    const Result<los::LosMap::Pointer> map = los::buildLosMap(layout, ignored);
    if (!map)
        return area;
    for (const los::Hex& hex : (*map)->hexes()) {
        if (hex.baseLevel > highestLevel)
            continue;
        QPolygonF corners;
        for (const QPoint corner : hex.border.corners)
            corners.append((*map)->frame().toMap(corner));
        area.addPolygon(corners);
        area.closeSubpath();
    }
    return area;
}

void addVaslShade(Scene& scene, const GameState& state, const MapDefinition& map, const VaslShade& shade,
                  ImageStore& images)
{
    if (state.moduleProperty(shade.switchProperty) != "true"_L1)
        return;
    const VaslShade::Level* known = shade.level(state.moduleProperty(shade.levelProperty));
    const VaslShade::Level level = known != nullptr ? *known : VaslShade::Level{};
    MapShader look = shade.look;
    if (level.opacity)
        look.opacity = *level.opacity / 100.0;
    if (const std::optional<int> highest = level.highestLevel)
        addShader(scene, look,
                  images.outline(QString::number(*highest) + state.vasl.layout,
                                 [&] { return foggyHexes(state.layout(map.index), *highest); }),
                  images);
    else
        addShader(scene, look, shadedArea(look, scene), images);
}

} // namespace

void addShading(Scene& scene, const GameAsSeen& asSeen, const MapDefinition& map, const MapSwitches& switches,
                ImageStore& images)
{
    for (const SceneBoard& board : scene.boards)
        addHighlights(scene, asSeen, map, board.placed, images);
    for (qsizetype index = 0; const MapShader& shader : map.shaders()) {
        if (shader.isOn != switches.flippedShaders.contains(index++))
            addShader(scene, shader, shadedArea(shader, scene), images);
    }
    for (const VaslShade& shade : VaslShade::allOf(map))
        addVaslShade(scene, *asSeen.state, map, shade, images);
}

} // namespace hexlens
