#pragma once

#include "core/game/interpreter.h"
#include "core/play/edit.h"

namespace hexlens {

/// An edit in the making. Each command runs on a copy of the game at once, so that the next one
/// is written against the state in which a replay will meet it.
class Draft {
public:
    Draft(const GameState& state, Viewpoint viewpoint, EditStyle style);

    const GameState& before() const { return m_before; }
    const GameState& state() const { return m_state; }
    const Module& module() const { return *m_state.module; }
    /// A copy, since the next command may replace the entity.
    Entity entity(Handle handle) const { return m_state.entities[handle]; }
    /// The editor's view of the game before the edit. Errors and titles come from it alone.
    const GameView& view() const;
    /// An observer's view of the game before the edit. Reports come from it alone.
    const GameView& observersView() const;
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// Never empty, and never translated: it is written into logs.
    QString editorName() const;
    const EditStyle& style() const { return m_style; }

    /// The pieces in view that ids name, each once. A stack stands for its members.
    Result<QList<Handle>> find(const QList<PieceId>& ids) const;
    /// As `find`, but fails if one is masked from the editor.
    Result<QList<Handle>> findUnmasked(const QList<PieceId>& ids) const;
    /// A piece's name, or how many there are.
    QString nameOf(const QList<Handle>& pieces) const;
    bool isTrue(Handle piece, const QString& property) const;

    /// Runs the text that is written for it, as a replay will.
    void run(const command::Command& command);

    void runOfVasl(const QString& text) { run(command::Kept{Slice(text.toUtf8())}); }
    /// A Change with the exact old state, unless nothing differs.
    void change(Handle piece, qsizetype trait, const QByteArray& state);
    /// One Change for several traits, given by their index.
    void change(Handle piece, const QMap<qsizetype, QByteArray>& states);
    void move(Handle piece, const Place& to, std::optional<Handle> under);
    /// Adds a piece, on no map, or a stack. Its members must be in the game.
    Handle add(Entity entity);
    void remove(Handle piece);
    /// Does nothing if the property has that value already.
    void setGlobal(PropertyIndex index, const QString& value);
    /// Plain text, which must tell only what an observer may know.
    void report(const QString& text);

    /// From 0 to `bound` less one.
    int roll(int bound);
    /// As `roll`, for choosing a card. Nothing follows from that until a command runs.
    int pickCard(int count);
    void noteDrawn() { m_edit.drawsCard = m_hasActedOnChance = true; }
    /// Whether an error or a question could now tell something of a roll or of a face-down deck.
    bool hasActedOnChance() const { return m_hasActedOnChance; }
    OwnEffects& ownEffects() { return m_edit.own; }
    ImageStore& images() const { return *m_style.images; }
    void warn(const QString& message);
    void ask(const QList<Prompt>& questions) { m_edit.questions = questions; }
    const QList<Prompt>& questions() const { return m_edit.questions; }
    void select(const QList<Handle>& pieces);

    const Step& step() const { return m_edit.step; }
    qsizetype commandCount() const { return m_edit.step.commands.size(); }
    bool hasCommands() const { return commandCount() > 0; }
    /// Fails if a file could not hold the commands.
    Result<Edit> finish(const QString& title);
    /// For an order that fails once it `hasActedOnChance`.
    Edit stoppedBy(const Error& error) const;

private:
    PieceId newId();
    command::Chat reportOf(const QString& text) const;
    /// The chat and the dice so far, and a report that the rest is taken back.
    Step traceOfChance() const;

    GameState m_before;
    GameState m_state;
    Viewpoint m_viewpoint;
    // Each view is made when it is first needed.
    mutable std::optional<GameView> m_view;
    mutable std::optional<GameView> m_observersView;
    EditStyle m_style;
    Interpreter m_interpreter;
    Edit m_edit;
    qint64 m_idsTried = 0;
    bool m_hasDamagedPiece = false;
    bool m_hasActedOnChance = false;
};

} // namespace hexlens
