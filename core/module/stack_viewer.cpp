#include "core/module/stack_viewer.h"

#include "core/base/text.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

StackViewer::Choice readViewerChoice(const Element& element)
{
    static const QStringList ways{u"from top-most layer only"_s, u"from all layers"_s,
                                  u"from listed layers only"_s, u"from layers other than those listed"_s};
    const qsizetype way = ways.indexOf(element.value("display", ways.first()));
    return {.layers = way < 0 ? StackViewer::Layers::All : static_cast<StackViewer::Layers>(way),
            .listedLayers = splitList(element.value("layerList")),
            .filter = element.value("propertyFilter").trimmed(),
            .takesUnstackable = element.flag("showNoStack"),
            .takesMovedIfSelected =
                element.flag("showMoveSelectde"), // VASSAL's spelling, as is "Forma" below
            .takesImmovable = element.flag("showNonMovable"),
            .takesOverlapping = element.flag("showOverlap"),
            .takesOnlyTopOfStack = element.flag("showOnlyTopOfStack"),
            .cardsOfDeck = element.flag("showDeck") ? std::max(element.number("showDeckDepth", 1), 1) : 0};
}

StackViewer::Look readViewerLook(const Element& element)
{
    constexpr QSize largestTerrain(600, 600);
    const auto zoom = [&](const char* attribute) {
        return std::clamp(element.real(attribute, 1), 0.05, 8.0);
    };
    return {.delay = std::chrono::milliseconds(std::clamp(element.number("delay", 700), 0, 5000)),
            .drawsPieces = element.flag("showgraph", true),
            .zoom = zoom("graphicsZoom"),
            .isHtml = element.flag("enableHTML"),
            .ink = element.colour("fgColor"),
            .paper = element.colour("bgColor"),
            .terrainSize =
                QSize(element.number("showTerrainWidth", 150), element.number("showTerrainHeight", 150))
                    .boundedTo(largestTerrain)
                    .expandedTo({1, 1}),
            .terrainZoom = zoom("showTerrainZoom")};
}

StackViewer readStackViewer(const Element& element)
{
    static const QStringList terrains{u"never"_s, u"ifOne"_s, u"always"_s};
    const QString location = u"$LocationName$"_s;
    const auto text = [&](const char* attribute, const QString& usual) {
        return element.flag("showtext") ? element.value(attribute, usual) : QString();
    };
    return {.choice = readViewerChoice(element),
            .look = readViewerLook(element),
            .fewestPieces = element.number("minDisplayPieces", element.flag("showgraphsingle") ? 1 : 2),
            .anyPieceBelowZoom = element.real("zoomlevel", 1),
            .terrain = static_cast<StackViewer::Terrain>(
                std::max<qsizetype>(terrains.indexOf(element.value("showTerrainBeneath")), 0)),
            .isLast = element.flag("stopAfterShowing"),
            .summaryFormat = text("summaryReportFormat", location),
            .pieceFormat = text("counterReportFormat", {}),
            .emptyPlaceFormat = element.value("emptyHexReportForma", location),
            .terrainFormat = text("showTerrainText", location)};
}

} // namespace

QList<StackViewer> StackViewer::allOf(const Element& map)
{
    QList<StackViewer> viewers;
    for (const Element* element : map.members("CounterDetailViewer"))
        viewers.append(readStackViewer(*element));
    return viewers;
}

} // namespace hexlens
