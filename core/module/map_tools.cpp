#include "core/module/map_tools.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

double shareOfPercent(int percent)
{
    return std::clamp(percent, 0, 100) / 100.0;
}

ZoneHighlight readHighlight(const Element& element)
{
    using enum ZoneHighlight::Style;
    ZoneHighlight highlight{
        element.componentName(), Plain,        element.colour("color"),
        element.value("image"),  std::nullopt, shareOfPercent(element.number("opacity", 100))};
    if (const QString style = element.value("style"); style == "Striped"_L1)
        highlight.style = Striped;
    else if (style == "Crosshatched"_L1)
        highlight.style = Crosshatched;
    else if (style == "Tiled Image"_L1)
        highlight.style = Tiled;
    if (element.value("coverage") == "Zone Border"_L1)
        highlight.borderWidth = std::max(element.number("width", 1), 1);
    return highlight;
}

} // namespace

ThreadTool ThreadTool::read(const Element& element)
{
    const bool snaps = element.flag("snapLOS"); // in old modules, for both ends
    ThreadTool tool{.isVasl = element.is("VASLThread"),
                    .colour = element.colour("threadColor").value_or(Rgba{}),
                    .thickness = element.number("losThickness"),
                    .scale = element.number("scale"),
                    .snapsStart = element.flag("snapStart", snaps),
                    .snapsEnd = element.flag("snapEnd", snaps),
                    .reportFormat = element.value("report")};
    if (const QString rounding = element.value("round"); rounding == "Up"_L1)
        tool.rounding = Rounding::Up;
    else if (rounding == "Down"_L1)
        tool.rounding = Rounding::Down;
    return tool;
}

MapShader MapShader::read(const Element& element)
{
    const QString boards = element.value("boards", u"Yes"_s);
    const QString pattern = element.value("pattern", u"25%"_s);
    const Border border{element.colour("borderColor").value_or(Rgba{}),
                        std::max(element.number("borderWidth", 1), 1),
                        shareOfPercent(element.number("borderOpacity", 100))};
    return {.name = element.value("name"),
            .isOn = element.flag("alwaysOn") || element.flag("startsOn"),
            .shadesBackground = element.value("type") == "Background"_L1,
            .listedBoards = splitList(element.value("boardList")),
            .shadesListedBoards = boards == "Yes"_L1 || boards.contains("only"_L1),
            .shadesOtherBoards = !boards.contains("only"_L1),
            .colour = element.colour("color").value_or(Rgba{}),
            .tile = pattern == "Custom Image"_L1 ? std::optional(element.value("image")) : std::nullopt,
            .density = pattern.endsWith(u'%') ? shareOfPercent(pattern.chopped(1).toInt()) : 1,
            .opacity = shareOfPercent(element.number("opacity", 100)),
            .liesAbovePieces = element.flag("drawOver"),
            .border = element.flag("border") ? std::optional(border) : std::nullopt};
}

SelectionMark SelectionMark::read(const Element& element)
{
    return {element.value("match"),
            element.flag("useImage") ? std::optional(element.value("image")) : std::nullopt,
            {element.number("xoffset"), element.number("yoffset")},
            element.has("color") ? element.colour("color") : Rgba{255, 0, 0},
            element.number("thickness", 3)};
}

std::optional<ViewSwitch> ViewSwitch::read(const Element& element, MapIndex map)
{
    if (element.is("HidePiecesButton"))
        return ViewSwitch{Kind::AllPieces, map};
    if (element.is("MapShader") && !element.flag("alwaysOn"))
        return ViewSwitch{Kind::Shader, map};
    if (!element.is("LayerControl"))
        return std::nullopt;
    static const QStringList commands{u"Rotate Layer Order Up"_s, u"Rotate Layer Order Down"_s,
                                      u"Make Layer Active"_s, u"Make Layer Inactive"_s,
                                      u"Switch Layer between Active and Inactive"_s};
    const qsizetype command = commands.indexOf(element.value("command"));
    return ViewSwitch{command < 0 ? Kind::Reset : static_cast<Kind>(command), map,
                      splitList(element.value("layers")), element.flag("skip", true)};
}

ZoneHighlights ZoneHighlights::read(const Element& board)
{
    const Element* zoned = board.member("ZonedGrid");
    if (!zoned)
        return {};
    ZoneHighlights found;
    for (const Element* highlight : zoned->descendants("ZoneHighlight"))
        found.highlights.append(readHighlight(*highlight));
    const QList<const Element*> zones =
        found.highlights.isEmpty() ? QList<const Element*>() : zoned->members("Zone");
    for (qsizetype i = 0; i < zones.size(); ++i) {
        if (zones[i]->flag("useHighlight"))
            found.users.append({i, zones[i]->value("name"), zones[i]->value("highlightProperty")});
    }
    return found;
}

} // namespace hexlens
