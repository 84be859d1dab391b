#pragma once

#include "core/base/ids.h"
#include "core/base/xml.h"

#include <QPoint>
#include <QStringList>

/// The components that draw on a map or a board.
namespace hexlens {

/// Draws a line of sight, or measures a range.
struct ThreadTool {
    enum class Rounding : std::uint8_t { Nearest, Up, Down };

    bool isVasl = false;
    Rgba colour{};
    int thickness = 0;
    int scale = 0; ///< pixels for each unit of range; if not above 0, the grid gives the range
    Rounding rounding = Rounding::Nearest;
    bool snapsStart = true;
    bool snapsEnd = true;
    QString reportFormat{};

    static ThreadTool read(const Element& element);
};

/// Tints the areas that pieces give it, or the boards apart from those areas.
struct MapShader {
    struct Border {
        Rgba colour;
        int width;
        double opacity;
    };

    QString name;
    bool isOn; ///< when a game is opened, since no file stores its switch
    bool shadesBackground;
    QStringList listedBoards;
    bool shadesListedBoards;
    bool shadesOtherBoards;
    Rgba colour;
    std::optional<QString> tile; ///< an image, in place of the colour
    double density;              ///< the share of the pixels that its pattern sets
    double opacity;
    bool liesAbovePieces;
    std::optional<Border> border;

    static MapShader read(const Element& element);

    bool shades(const QString& board) const
    {
        return listedBoards.contains(board) ? shadesListedBoards : shadesOtherBoards;
    }
};

/// Marks the selected pieces that pass its filter.
struct SelectionMark {
    QString filter;
    std::optional<QString> image; ///< in place of an outline
    QPoint offset;
    std::optional<Rgba> colour;
    int thickness;

    static SelectionMark read(const Element& element);
};

/// What a button changes in one user's view of its map. No file keeps it.
struct ViewSwitch {
    enum class Kind : std::uint8_t { RotateUp, RotateDown, Show, Hide, Toggle, Reset, Shader, AllPieces };

    Kind kind;
    MapIndex map;
    QStringList layers{};
    bool skipsEmptyLayers = false;
    qsizetype shader = 0; ///< among the map's

    bool operator==(const ViewSwitch&) const = default;
    /// None if the element has no such button.
    static std::optional<ViewSwitch> read(const Element& element, MapIndex map);
};

/// One way to mark a zone.
struct ZoneHighlight {
    enum class Style : std::uint8_t { Plain, Striped, Crosshatched, Tiled };

    QString name;
    Style style;
    std::optional<Rgba> colour;
    QString tile;
    std::optional<int> borderWidth; ///< if it covers only the zone's border
    double opacity;
};

/// A board's highlights, and the zones that use them.
struct ZoneHighlights {
    struct User {
        qsizetype zone; ///< among the zones of the board's grid
        QString zoneName;
        QString property; ///< whose value is a highlight's name
    };

    QList<ZoneHighlight> highlights{};
    QList<User> users{};

    static ZoneHighlights read(const Element& board);
};

} // namespace hexlens
