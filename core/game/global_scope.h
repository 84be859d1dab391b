#pragma once

#include "core/game/game_state.h"
#include "core/module/turn_track.h"
#include "core/piece/inquiry.h"

namespace hexlens {

/// All that a question about a game needs. It borrows its parts, and belongs to one thread.
struct Reading {
    const GameState* state;
    const Viewer* viewer;
    Inquiry* inquiry;
};

/// The properties that hold at a place: its zone's, then its map's, then the module's.
class GlobalScope final : public Scope {
public:
    explicit GlobalScope(const Reading& reading, const Place& place = {}) : m_reading(reading), m_place(place)
    {
    }

    PropertyValue property(const QString& name) const override;
    Result<QString> call(const QString& function, const QStringList& arguments) const override;
    bool keepsLeadingZeros() const override { return m_reading.state->module->keepsLeadingZeros(); }
    StepBudget& budget() const override { return m_reading.inquiry->budget(); }

private:
    bool appliesHere(const GlobalProperty& property) const;
    std::optional<QString> declaredProperty(const QString& name) const;
    std::optional<QString> builtInProperty(const QString& name) const;
    PropertyValue deckCount(const QString& name) const;

    Reading m_reading;
    Place m_place;
};

/// A deck's name, the grid's name, or `offboard`; empty off the maps.
QString locationName(const Reading& reading, const Place& place, const Glossary& glossary = {});
/// The place's `locationName` in the module's translation.
QString shownLocation(const Reading& reading, const Place& place);

/// Where each of the module's turn tracks stands.
QList<Turn> currentTurns(const Reading& reading, const Glossary& glossary = {});

} // namespace hexlens
