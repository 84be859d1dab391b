#include "core/module/grid_reader.h"

#include "core/base/limits.h"
#include "core/grid/hex_grid.h"
#include "core/grid/region_grid.h"
#include "core/grid/square_grid.h"

#include <numbers>

namespace hexlens {
namespace {

const Element* numberingOf(const Element& grid)
{
    for (const Element* member : grid.members()) {
        if (member->kind().endsWith("GridNumbering"_L1))
            return member;
    }
    return nullptr;
}

std::optional<Numbering> readNumbering(const Element& grid, QSize area)
{
    const Element* element = numberingOf(grid);
    if (!element)
        return std::nullopt;
    return Numbering{
        .horizontal = {element->value("hType").startsWith(u'A'), element->number("hOff", 1),
                       element->number("hLeading", 1), element->flag("hDescend")},
        .vertical = {element->value("vType").startsWith(u'A'), element->number("vOff", 1),
                     element->number("vLeading", 1), element->flag("vDescend")},
        .columnFirst = !element->value("first").startsWith(u'V'),
        .separator = element->value("sep"),
        .stagger = element->flag("stagger", true),
        .oblique = element->is("ObliqueHexGridNumbering"),
        .format = element->value("locationFormat", u"$gridLocation$"_s),
        .area = area,
    };
}

GridStyle readGridStyle(const Element& grid)
{
    GridStyle style{grid.flag("visible"), grid.flag("dotsVisible"), grid.colour("color").value_or(Rgba{})};
    if (const Element* numbering = numberingOf(grid)) {
        style.showsNames = numbering->flag("visible");
        style.nameColour = numbering->colour("color").value_or(Rgba{});
        style.fontSize = numbering->number("fontSize", 9);
        style.nameDegrees = numbering->number("rotateText");
        style.nameOffset = {numbering->number("hDrawOff"), numbering->number("vDrawOff")};
    }
    return style;
}

GridSpacing readSpacing(const Element& grid, QPoint origin, double dx, double dy)
{
    const auto pitch = [&](const char* attribute, double fallback) {
        return std::clamp<double>(grid.real(attribute, fallback), 1, limits::coordinate);
    };
    return {{grid.number("x0", origin.x()), grid.number("y0", origin.y())},
            pitch("dx", dx),
            pitch("dy", dy),
            grid.flag("snapTo", true),
            grid.flag("edgesLegal"),
            grid.flag("cornersLegal")};
}

std::shared_ptr<const Grid> readRegionGrid(const Element& grid)
{
    QList<Region> regions;
    for (const Element* region : grid.members("Region"))
        regions.append({region->value("name"), {region->number("originx"), region->number("originy")}});
    const bool isVisible = grid.flag("visible");
    return std::make_shared<RegionGrid>(
        regions, grid.flag("snapto", true),
        GridStyle{.showsDots = isVisible, .showsNames = isVisible, .fontSize = grid.number("fontsize", 9)});
}

/// The hex, square or region grid among an element's members.
std::shared_ptr<const Grid> readGrid(const Element& parent, QSize area)
{
    if (const Element* grid = parent.member("HexGrid")) {
        const double dy = grid->real("dy", 64);
        return std::make_shared<HexGrid>(readSpacing(*grid, {0, 32}, dy * std::numbers::sqrt3 / 2, dy),
                                         grid->flag("sideways") ? HexGrid::Orientation::Sideways
                                                                : HexGrid::Orientation::Upright,
                                         readNumbering(*grid, area), readGridStyle(*grid));
    }
    if (const Element* grid = parent.member("SquareGrid")) {
        return std::make_shared<SquareGrid>(readSpacing(*grid, {24, 24}, 48, 48),
                                            grid->value("range") == "Manhattan"_L1
                                                ? SquareGrid::Metric::Manhattan
                                                : SquareGrid::Metric::Chebyshev,
                                            readNumbering(*grid, area), readGridStyle(*grid));
    }
    const Element* grid = parent.member("RegionGrid");
    return grid ? readRegionGrid(*grid) : nullptr;
}

} // namespace

BoardGrid readBoardGrid(const Element& board, QSize size)
{
    const Element* zoned = board.member("ZonedGrid");
    const std::shared_ptr<const Grid> background = readGrid(zoned ? *zoned : board, size);
    QList<Zone> zones;
    for (const Element* element : zoned ? zoned->members("Zone") : QList<const Element*>()) {
        Zone zone{element->value("name"), parseZonePath(element->value("path")),
                  element->value("locationFormat", u"$name$"_s), nullptr};
        zone.grid = element->flag("useParentGrid") ? background : readGrid(*element, zone.bounds().size());
        zones.append(zone);
    }
    return {background, zones};
}

} // namespace hexlens
