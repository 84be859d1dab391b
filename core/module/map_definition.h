#pragma once

#include "core/base/ids.h"
#include "core/module/element.h"

#include <QPoint>
#include <QSize>
#include <QStringList>

namespace hexlens {

struct StackMetrics {
    bool isEnabled = true;
    bool isHand = false; ///< cards lie side by side
    bool isVasl = false; ///< counters for places in the hex, such as a foxhole, stick out to the left
    QPoint closedStep{2, 4};
    QPoint expandedStep{6, 18};
    std::optional<Rgba> blankColour{}; ///< if set, covered pieces are drawn as blanks
};

/// Pieces are drawn layer by layer, and only those of one layer stack together.
struct PieceLayers {
    QString property;
    QStringList order; ///< bottom first; any other value goes on top
};

/// A place that the module gives for an at-start stack or a deck.
struct Site {
    QString name;
    QString board;
    QPoint position; ///< on that board, or from the map's padding

    static Site of(const Element& element);
};

/// A map, private map or hand, before any boards are chosen for it.
struct MapDefinition {
    const Element* element;
    MapIndex index;
    QString name; ///< as saves write it: `Map3` if the module gives none
    QSize padding;
    Rgba background;
    StackMetrics stacking;
    std::optional<PieceLayers> layers;
    bool raisesMovedPieces;
    std::optional<QStringList> onlyFor; ///< the sides that may look, if not everyone may
    QList<Site> deckSites;

    static bool isMap(const Element& element);
    static MapDefinition read(const Element& element, MapIndex index);

    /// Whether its boards come from VASL's boards folder.
    bool hasVaslBoards() const;
    /// The module's tools for drawing a line of sight or measuring a range.
    QList<const Element*> threadTools() const;
    /// `Map<n>`, which trails always use.
    QString numberedName() const;
    QList<const Element*> boards() const;
    /// The command that lays out the boards if a save has none; empty if the player would be asked.
    QString defaultLayout() const;
};

} // namespace hexlens
