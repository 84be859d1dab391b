#pragma once

#include "core/game/game_state.h"
#include "core/module/turn_track.h"
#include "core/piece/evaluation.h"

namespace hexlens {

class WholeGame;

/// All that a question about a game needs. It borrows its parts, and belongs to one thread.
struct GameAsSeen {
    const GameState* state;
    const Viewer* viewer;
    Evaluation* evaluation;
    const WholeGame* whole = nullptr; ///< null unless the state lacks what is hidden from the viewer
    QList<PropertyIndex>* propertiesRead = nullptr; ///< for one who must know what an answer depends on
};

/// The properties that hold at a place: its zone's, then its map's, then the module's.
class GlobalScope final : public Scope {
public:
    explicit GlobalScope(const GameAsSeen& asSeen, const Place& place = {}) : m_asSeen(asSeen), m_place(place)
    {
    }

    PropertyValue property(const QString& name) const override;
    Result<QString> call(const QString& function, const QStringList& arguments) const override;
    bool keepsLeadingZeros() const override { return m_asSeen.state->module->keepsLeadingZeros(); }
    StepBudget& budget() const override { return m_asSeen.evaluation->budget(); }

private:
    bool appliesHere(const GlobalProperty& property) const;
    std::optional<QString> declaredProperty(const QString& name) const;
    std::optional<QString> builtInProperty(const QString& name) const;
    PropertyValue deckCount(const QString& name) const;

    GameAsSeen m_asSeen;
    Place m_place;
};

/// A deck's name, the grid's name, or `offboard`; empty off the maps.
QString locationName(const GameAsSeen& asSeen, const Place& place, const Glossary& glossary = {});
/// The place's `locationName` in the module's translation.
QString shownLocation(const GameAsSeen& asSeen, const Place& place);

/// Where each of the module's turn tracks stands.
QList<Turn> currentTurns(const GameAsSeen& asSeen, const Glossary& glossary = {});

} // namespace hexlens
