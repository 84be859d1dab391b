#include "core/game/interpreter.h"

#include "core/game/component_commands.h"
#include "core/game/piece_commands.h"
#include "core/game/stand_ins.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {
namespace {

class CommandRunner {
public:
    CommandRunner(GameState& state, TraitPool& pool, StepOutcome& outcome)
        : m_state(&state),
          m_outcome(&outcome),
          m_pieces(state, pool, outcome.diagnostics),
          m_isStartOfFile(!state.isStarted)
    {
    }

    void run(const Slice& text)
    {
        const Result<command::Command> parsed = command::parse(text);
        if (!parsed) {
            diagnostics().warn(Problem::BadData, parsed.error().message);
            return;
        }
        m_text = text;
        std::visit([this](const auto& command) { execute(command); }, *parsed);
    }

    void finishStep() { giveStandIns(*m_state, std::move(m_touched), m_isStartOfFile); }

private:
    Diagnostics& diagnostics() { return m_outcome->diagnostics; }

    /// VASL's tools are classes of its own, and all on one map.
    const MapDefinition* mapWith(const char* kind, const QString& id) const
    {
        const MapDefinition* map = m_state->module->mapWith(kind, id);
        return map ? map : m_state->module->vaslMap();
    }

    /// Adds those of the piece, or of the pile's members, that can be masked.
    void collectMaskable(const Entity* named, std::vector<Handle>& found) const
    {
        if (named == nullptr)
            return;
        if (named->presence.stay != Presence::Stay{})
            found.push_back(named->handle);
        for (const Handle member : named->members)
            collectMaskable(&m_state->entities[member], found);
    }

    template <typename PieceCommand>
    void execute(const PieceCommand& command)
    {
        const Entities& entities = m_state->entities;
        if (entities.isFull()) {
            diagnostics().warn(
                Problem::BadData,
                Tr::tr("The game has more than %1 pieces and stacks; the rest was passed over.")
                    .arg(limits::entities));
            return;
        }
        std::vector<Handle> touched;
        collectMaskable(entities.find(command.id), touched);
        const auto next = static_cast<Handle>(entities.count());
        m_pieces.run(command);
        collectMaskable(std::is_same_v<PieceCommand, command::Add> ? entities.find(next)
                                                                   : entities.find(command.id),
                        touched);
        if (!m_isStartOfFile)
            noteWhoSees(*m_state, touched);
        m_touched.insert(m_touched.end(), touched.begin(), touched.end());
    }

    void notePassword(const PlayerId& password)
    {
        if (!password.isEmpty() && password.text() != "null"_L1 && !m_state->passwordsSeen.contains(password))
            m_state->passwordsSeen.append(password);
    }

    void execute(const command::SetBoards& command) { setBoards(*m_state, command, diagnostics()); }
    void execute(const command::SetProperty& command) { setProperty(*m_state, command, diagnostics()); }
    void execute(const command::SetTurn& command) { setTurn(*m_state, command, diagnostics()); }
    void execute(const Note& note) { setNote(*m_state, note); }
    void execute(const command::Chat& chat) { m_outcome->chat.append(chat.text); }
    void execute(const command::PlaySound& sound) { m_outcome->sounds.append(sound.clip); }
    void execute(const command::EndSave& /*command*/) { startGame(*m_state, diagnostics()); }
    void execute(const command::UndoMark& /*command*/) { m_outcome->isUndo = true; }
    void execute(const command::Transient& /*command*/) {}

    void execute(const command::BeginSave& /*command*/)
    {
        *m_state = GameState(m_state->module);
        m_touched.clear();
        m_isStartOfFile = true;
    }

    void execute(const Player& player)
    {
        seatPlayer(*m_state, player);
        notePassword(player.id);
    }

    void reveal(const QList<PieceId>& ids)
    {
        for (const PieceId& id : ids) {
            const Entity* hidden = m_state->entities.find(id);
            if (hidden == nullptr || !hidden->isPiece())
                continue;
            QList<QByteArray> states = presentStates(*m_state, *hidden);
            for (const qsizetype trait : hidden->piece.type->secretHolders()) {
                if (hidden->piece.trait(trait).as<Invisibility>() != nullptr)
                    states[trait] = "null";
            }
            execute(command::Change{id, Slice(joinChain(states, ChainForm::Nested))});
        }
    }

    void execute(const command::Kept& kept)
    {
        m_state->vasl.take(kept.news);
        if (const auto* revealed = std::get_if<VaslNews::Reveal>(&kept.news.content)) {
            reveal(revealed->pieces);
            return;
        }
        if (const auto* flipped = std::get_if<VaslNews::Switch>(&kept.news.content)) {
            execute(command::SetProperty{flipped->property, flagText(flipped->isOn), u"Module"_s});
            return;
        }
        for (const PlayerId& password : command::passwordsIn(kept.text))
            notePassword(password);
        keep();
    }

    void execute(const command::Move& move)
    {
        execute<command::Move>(move);
        notePassword(move.player.value_or(PlayerId()));
        if (m_outcome->mover.isEmpty())
            m_outcome->mover = m_state->viewerFor(move.player).name;
    }

    void execute(const command::ShowDice& dice)
    {
        m_state->symbolicDice.insert(dice.button, dice.faces);
        m_outcome->symbolicRolls.append(dice);
    }

    void execute(const command::Leave& leave)
    {
        m_state->players.removeIf([&](const Player& player) { return player.id == leave.id; });
    }

    void execute(const command::DrawThread& thread)
    {
        const MapDefinition* map = mapWith("LOS_Thread", thread.id);
        if (map && thread.line)
            m_state->threads.insert(thread.id, {map->index, *thread.line, thread.levels});
        else
            m_state->threads.remove(thread.id);
    }

    void execute(const command::Flare& flare)
    {
        if (const MapDefinition* map = mapWith("Flare", flare.id))
            m_outcome->flares.append({map->index, flare.position});
    }

    void execute(const command::UseExtension& extension)
    {
        checkExtension(*m_state->module, extension, diagnostics());
        keep();
    }

    void execute(const command::Unknown& unknown)
    {
        diagnostics().warn(
            {.problem = Problem::UnknownCommand,
             .message = Tr::tr("The command \"%1\" is unknown. It is kept, but its effect is not shown.")
                            .arg(unknown.name),
             .excerpt = unknown.name});
        for (const PlayerId& password : command::passwordsIn(unknown.text))
            notePassword(password);
        keep();
    }

    /// A log's own commands stay in its steps; only the saved state needs keeping here.
    void keep()
    {
        if (!m_state->isStarted)
            m_state->keptCommands.append(m_text);
    }

    GameState* m_state;
    StepOutcome* m_outcome;
    PieceCommands m_pieces;
    Slice m_text;
    std::vector<Handle> m_touched;
    bool m_isStartOfFile;
};

} // namespace

StepOutcome Interpreter::apply(GameState& state, const Step& step)
{
#ifndef QT_NO_DEBUG
    const Entities before = state.entities;
#endif
    StepOutcome outcome;
    CommandRunner runner(state, m_pool, outcome);
    for (const Slice& text : step.commands)
        runner.run(text);
    runner.finishStep();
#ifndef QT_NO_DEBUG
    Q_ASSERT(state.entities.isSoundSince(before));
#endif
    return outcome;
}

} // namespace hexlens
