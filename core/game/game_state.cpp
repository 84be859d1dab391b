#include "core/game/game_state.h"

#include "core/game/filter_memory.h"

namespace hexlens {

GameState::GameState(Module::Pointer gameModule)
    : module(std::move(gameModule)),
      turnStates(module->turnTracks().size()),
      filterMemory(std::make_shared<FilterMemory>())
{
}

const BoardLayout& GameState::layout(MapIndex map) const
{
    static const BoardLayout noBoards;
    const auto found = layouts.constFind(map);
    return found == layouts.cend() ? noBoards : **found;
}

QString GameState::property(PropertyIndex index) const
{
    const std::optional<QString>* stored = m_properties.find(qToUnderlying(index));
    const QString& initial = module->properties()[index].initialValue;
    return stored ? stored->value_or(initial) : initial;
}

QString GameState::moduleProperty(const QString& name) const
{
    const std::optional<PropertyIndex> index = module->properties().ofModule(name);
    return index ? property(*index) : QString();
}

QList<PropertyIndex> GameState::propertiesChangedSince(const GameState& earlier) const
{
    QList<PropertyIndex> changed;
    bool differs = false;
    auto note = [&](const auto& /*ours*/, const auto& /*theirs*/) { differs = true; };
    m_properties.forEachDifference(earlier.m_properties, note);
    for (qsizetype i = 0; differs && i < module->properties().count(); ++i) {
        if (const auto index = static_cast<PropertyIndex>(i); property(index) != earlier.property(index))
            changed.append(index);
    }
    return changed;
}

void GameState::setProperty(PropertyIndex index, const QString& value)
{
    m_properties.edit(qToUnderlying(index)) = value;
}

Viewer GameState::viewerFor(const std::optional<PlayerId>& id) const
{
    const auto seated = std::ranges::find_if(players, [&](const Player& player) { return player.id == id; });
    return seated == players.end() ? Viewer{id} : Viewer{id, seated->name, seated->side};
}

} // namespace hexlens
