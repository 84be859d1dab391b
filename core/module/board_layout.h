#pragma once

#include "core/module/board.h"
#include "core/module/map_definition.h"
#include "core/module/place_names.h"

namespace hexlens {

struct PlacedBoard {
    std::shared_ptr<const Board> board;
    QPoint slot; ///< column and row
    bool isReversed = false;
    QRect bounds{}; ///< set by the layout

    QPoint toBoard(QPoint onMap) const;
    QPoint toMap(QPoint onBoard) const;
};

/// The boards of one map, put together. All points are map pixels, padding included.
class BoardLayout {
public:
    BoardLayout() = default;
    BoardLayout(QList<PlacedBoard> boards, QSize padding, const QList<Site>& deckSites);

    const QList<PlacedBoard>& boards() const { return m_boards; }
    QSize size() const { return m_size; }
    QSize padding() const { return m_padding; }
    const PlacedBoard* boardAt(QPoint point) const;
    /// As `CurrentZone` finds it, which ignores that a board is reversed.
    const Zone* zoneAt(QPoint point) const;

    /// A deck's name, the grid's name, or `offboard`.
    QString locationName(QPoint point, const Scope& globals, const Glossary& glossary = {}) const;
    /// Every hex, square, region, deck and zone, the finer ones first.
    std::shared_ptr<const PlaceNames> namedPlaces(const Scope& globals) const;

    QPoint snap(QPoint point) const;
    /// Whether a grid rules where pieces may lie there.
    bool snapsAt(QPoint point) const;
    int range(QPoint from, QPoint to) const;
    QList<QPoint> neighbours(QPoint point) const;

private:
    struct KeptNames {
        std::mutex mutex;
        std::shared_ptr<const PlaceNames> names; ///< only if no property has a part in them
    };

    QList<NamedPlace> listPlaces(const Scope& globals) const;

    std::shared_ptr<KeptNames> m_keptNames = std::make_shared<KeptNames>();
    QList<PlacedBoard> m_boards;
    QSize m_padding{0, 0};
    QSize m_size{0, 0};
    QList<NamedPlace> m_decks;
};

} // namespace hexlens
