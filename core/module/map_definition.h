#pragma once

#include "core/base/ids.h"
#include "core/module/map_tools.h"
#include "core/module/setup_site.h"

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

/// The formats in which a map reports what happens on it.
struct MapReports {
    QString moveWithin;
    QString moveTo; ///< from another map
    QString create;
    QString change; ///< stands around a trait's own report, which is its `$message$`
    bool onlyIfLocationChanges;
};

/// A map, private map or hand, before any boards are chosen for it.
struct MapDefinition {
    const Element* element;
    MapIndex index;
    QString name;       ///< as saves write it: `Map3` if the module gives none
    QString statedName; ///< as formulas and the commands of properties have it: it may be empty
    QSize padding;
    Rgba background;
    StackMetrics stacking;
    std::optional<PieceLayers> layers;
    bool raisesMovedPieces;
    std::optional<QStringList> onlyFor; ///< the sides that may look, if not everyone may
    std::optional<QStringList> owners;  ///< the sides that may play on it, if not everyone may
    QList<Site> deckSites;
    MapReports reports;
    bool marksMoved;
    QString moveKey;     ///< is sent to each piece that ends a move here
    QString boardLender; ///< the map whose boards it shares, if any

    static bool isMap(const Element& element);
    static MapDefinition read(const Element& element, MapIndex index);

    /// Whether its boards come from VASL's boards folder.
    bool hasVaslBoards() const;
    /// The module's tools for drawing a line of sight or measuring a range.
    QList<ThreadTool> threads() const;
    QList<MapShader> shaders() const;
    QList<SelectionMark> selectionMarks() const;
    /// Whether VASSAL shows its window as soon as a game begins.
    bool opensAtStart() const;
    QList<SetupSite> setupSites() const;
    QList<DeckMenuCommand> commandsOfDeck(const QString& deck) const;
    /// `Map<n>`, which trails always use.
    QString numberedName() const;
    QList<const Element*> boards() const;
    QStringList boardNames() const;
    /// The text of the command that the module stores to lay out the boards, if any.
    QString defaultLayout() const;
    /// Its one board, if there is only one way to lay that out.
    std::optional<QString> onlyBoard() const;
};

} // namespace hexlens
