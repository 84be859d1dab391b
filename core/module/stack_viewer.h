#pragma once

#include "core/base/xml.h"

#include <QSize>

namespace hexlens {

/// A map's mouse-over viewer: which of the pieces under the pointer it shows, and with what words.
struct StackViewer {
    enum class Layers : std::uint8_t { Topmost, All, Listed, NotListed };
    enum class Terrain : std::uint8_t { Never, WithPieces, Always };

    /// Which pieces count.
    struct Choice {
        Layers layers;
        QStringList listedLayers;
        QString filter;
        bool takesUnstackable;
        bool takesMovedIfSelected;
        bool takesImmovable;
        bool takesOverlapping; ///< and not only what lies at the very point of the topmost piece
        bool takesOnlyTopOfStack;
        int cardsOfDeck;
    };
    struct Look {
        std::chrono::milliseconds delay;
        bool drawsPieces;
        double zoom;
        bool isHtml;
        std::optional<Rgba> ink;
        std::optional<Rgba> paper;
        QSize terrainSize;
        double terrainZoom;
    };

    Choice choice;
    Look look;
    int fewestPieces;
    double anyPieceBelowZoom; ///< below this zoom of the map, one piece is enough
    Terrain terrain;
    bool isLast; ///< once it shows, the later viewers do not
    QString summaryFormat;
    QString pieceFormat;
    QString emptyPlaceFormat;
    QString terrainFormat;

    static QList<StackViewer> allOf(const Element& map);
};

} // namespace hexlens
