#pragma once

#include "core/module/board_layout.h"
#include "core/module/board_places.h"

#include <map>

namespace hexlens {

/// Finds where the module's at-start stacks and decks lie among the boards in play.
class SiteFinder {
public:
    struct Found {
        QPoint position;
        bool lacksItsPlace = false; ///< no place has its name, so this is the point that the editor stored
    };

    explicit SiteFinder(const BoardLayout& layout) : m_layout(&layout) {}

    /// None if the site's board is not in use.
    std::optional<Found> find(const Site& site);

private:
    /// On the board, whether or not that is reversed.
    std::optional<QPoint> placeOn(const Board& board, const QString& name);

    const BoardLayout* m_layout;
    std::map<const Board*, BoardPlaces> m_places;
};

} // namespace hexlens
