#pragma once

#include "core/game/game_state.h"

#include <QMutex>
#include <QSet>

namespace hexlens {

/// What the filtered piles owe to the rest of the game. But for `numbered`, a set may still hold an entity or
/// a name whose tie has gone.
struct Ties {
    /// Where a password or a withheld word was first met, which gave it its number.
    struct FirstMention {
        enum class Stage : std::uint8_t { Piece, Component, Disguise, TopCard };

        Stage stage;
        std::optional<Handle> entity;
        QStringList numbered;

        bool operator==(const FirstMention&) const = default;
    };

    QSet<Handle> numbered;        ///< their made-up ids count on from one to the next
    QSet<Handle> linking;         ///< they name other pieces…
    QSet<PieceId> linkedIds;      ///< …among these
    QSet<Handle> following;       ///< what shows outside their masks follows properties…
    QSet<PropertyIndex> followed; ///< …among these
    QSet<Handle> glancing;        ///< what shows outside their masks follows other pieces
    QList<FirstMention> firstMentions;
    std::optional<QStringList> passwords; ///< if text of unknown shape was searched for them
    bool hasClashOfIds = false;           ///< a true id equals a made-up one
};

/// One run of the viewpoint filter, as the next one needs to know it.
struct FilterPass {
    Viewer viewer;
    GameState truth;
    Entities covered; ///< as the formulas of masked pieces see them
    Entities shown;
    Ties ties;
};

/// Shared by all states of one game, so that filtering a state costs only what it does not share with the one
/// that was filtered last. It changes no result. Any number of threads may use it.
class FilterMemory {
public:
    /// Null if there is none.
    std::shared_ptr<const FilterPass> lastPassFor(const Viewer& viewer) const;
    void keep(FilterPass pass);
    /// All that these pieces bear.
    QStringList passwordsOf(const Entities& entities);

private:
    mutable QMutex m_mutex;
    QList<std::shared_ptr<const FilterPass>> m_passes; ///< the latest first, one for each viewer
    Entities m_counted;
    QHash<QString, int> m_bearers; ///< of each password, among `m_counted`
};

} // namespace hexlens
