#pragma once

#include "core/expr/filter.h"
#include "core/play/draft.h"

#include <map>
#include <unordered_map>

/// Play. An action (`actions.h`) checks what the player may do, and then moves pieces (`movement.h`), makes
/// them (`making.h`) or sends them a key (`core/play/keys`). Each of those may set off more of the same. All
/// of it goes through one `Automation`, which works out formulas, puts questions, keeps the limits, and
/// writes the commands into a `Draft`.
namespace hexlens {

struct TraitKeys;
struct Button;

/// Whose properties a formula reads: a piece's, a map's, or else the module's.
struct Asker {
    std::optional<Handle> piece{};
    std::optional<MapIndex> map{};
};

/// A format's own names, such as `oldValue`.
using Locals = QHash<QString, QString>;

/// One action in play, with all that the module does in answer. It works on the true state, as the
/// acting player's VASSAL would; being the referee changes nothing here. Once it has stopped, for a
/// limit or a question, nothing more is done and the draft is thrown away.
class Automation {
public:
    /// VASSAL's limits on commands inside commands, and on the rounds of a loop.
    static constexpr int deepestNesting = 50;
    static constexpr int mostRounds = 500;
    /// Loops inside loops stay within both of those, and could still run for days.
    static constexpr int mostKeys = 200'000;
    static constexpr int mostCommands = 20'000;

    Automation(Draft& draft, QStringList answers);
    ~Automation();
    Q_DISABLE_COPY_MOVE(Automation)

    Draft& draft() const { return *m_draft; }
    const GameState& state() const { return m_draft->state(); }
    const Module& module() const { return m_draft->module(); }
    const Viewer& player() const { return m_player; }
    /// Finds the player in the roster again.
    void reseat();

    /// Lasts only until the next change, as does what `read` and `asSeen` give.
    const Entity& entity(Handle handle) const { return state().entities[handle]; }
    GameAsSeen asSeen() { return {&state(), &m_player, &m_evaluation}; }
    PieceInPlay read(Handle piece) { return {asSeen(), entity(piece)}; }
    Place placeOf(Handle handle) const { return state().entities.placeOf(entity(handle)); }
    QString property(Handle piece, const QString& name) { return read(piece).text(name); }
    bool isTrue(Handle piece, const QString& name) { return property(piece, name) == "true"_L1; }
    /// As someone would see it who has no access to anything.
    QString publicName(const GameState& state, Handle piece);

    /// A formula that fails gives empty text, as in VASSAL.
    QString text(const Asker& asker, const QString& format, const Locals& locals = {});
    /// For reports, where an unknown `$name$` gives nothing.
    QString wording(const Asker& asker, const QString& format, const Locals& locals = {});
    QString evaluate(const Scope& scope, const QString& format, UnknownName unknown);
    /// Only puts the asker's values for each `$name$`.
    QString substituted(const Asker& asker, const QString& format);
    QString textTwice(const Asker& asker, const QString& format)
    {
        return text(asker, substituted(asker, format));
    }
    int number(const Asker& asker, const QString& format);
    /// The filter with the sender's values in it, for testing other pieces.
    Filter filterOf(const Asker& sender, const QString& text);
    bool accepts(const Filter& filter, const Asker& candidate, const Locals& locals = {});
    bool holds(const Asker& asker, const QString& filter, const Locals& locals = {})
    {
        return accepts(parsedFilter(filter), asker, locals);
    }

    /// A global property's value. That of a preference is the player's own, and goes into no log.
    QString global(PropertyIndex index) const;
    void setGlobal(PropertyIndex index, const QString& value);
    /// Does nothing to a piece that has been removed.
    void setState(Handle piece, qsizetype trait, const QString& state);
    /// Sets properties that the basic piece keeps.
    void store(Handle piece, const QList<std::pair<QString, QString>>& values);
    /// Sets a value that is not saved: a piece's, or the module's.
    void setPassing(std::optional<Handle> piece, const QString& name, const QString& value);
    /// A chat line exactly as the module words it.
    void chat(const QString& line) const { m_draft->run(command::Chat{line}); }
    /// Adds a line of chat that begins with an asterisk. Empty text adds none.
    void report(const QString& text) const;
    /// A fault of the module's that VASSAL, too, would report and pass over. It must tell no secret.
    void complain(const QString& message) const { m_draft->warn(message); }

    /// Keeps the piece as it is now, for a report's `old…` names.
    void remember(Handle piece) { m_memories.insert_or_assign(piece, state()); }
    const GameState* remembered(Handle piece) const;
    /// In the remembered pieces, stores the level of each layer that follows a property, as VASSAL does.
    void settleLayers();

    const QList<Handle>& selection() const { return m_selection; }
    void select(const QList<Handle>& pieces);

    /// The answers as they are to be stored, or none, and then the action has stopped.
    std::optional<QStringList> ask(const QList<Prompt>& questions);
    void stop(const QString& reason);
    bool isStopped() const { return m_error || !m_draft->questions().isEmpty(); }
    /// The error, or else the title.
    Result<QString> outcome(const QString& title) const;

    /// Runs `work` one level deeper. `culprit` names what would be nested too deep.
    void nested(const std::function<QString()>& culprit, const std::function<void()>& work);
    /// False once the action has stopped, or has done too much.
    bool mayGoOn();

    const TraitKeys& keysOf(const TraitType::Pointer& type);
    const QList<Button>& buttons();
    TraitPool& pool() { return m_pool; }

    bool reportsChanges = true; ///< a global key command may turn these off
    bool logsSounds = true;
    bool isStackExpanded = false;
    QList<Handle> emptiedDecks; ///< whose hotkeys are yet to be fired
    Locals chosenPlace;         ///< of a multi-location command

private:
    const Filter& parsedFilter(const QString& text);
    template <typename Work>
    auto inScopeOf(const Asker& asker, Work work);

    Draft* m_draft;
    Viewer m_player;
    Evaluation m_evaluation;
    TraitPool m_pool;
    QStringList m_answers;
    std::optional<Error> m_error;
    QList<Handle> m_selection;
    std::map<Handle, GameState> m_memories;
    std::unordered_map<QString, Format> m_formats;
    std::unordered_map<QString, Filter> m_filters;
    std::unordered_map<TraitType::Pointer, std::unique_ptr<const TraitKeys>> m_keys;
    std::unique_ptr<const QList<Button>> m_buttons;
    std::vector<const std::function<QString()>*> m_nesting;
    int m_keysSent = 0;
};

/// For looking at what could be done. It rolls no dice, and its draft is thrown away.
struct Rehearsal {
    Rehearsal(const GameState& truth, const Viewpoint& viewpoint)
        : draft(truth, viewpoint, {.chance = [](int /*bound*/) { return 0; }}), play(draft, {})
    {
    }

    Draft draft;
    Automation play;
};

/// A loop of a trigger or of an action button.
struct Loop {
    QString kind; ///< `counted`, `while` or `until`
    QString count;
    QString whileFilter;
    QString untilFilter;

    /// `setIndex` is told the number of each round, from 0, before its test. It stops the action if the loop
    /// does not end.
    void run(Automation& play, const Asker& asker, const std::function<QString()>& culprit,
             const std::function<void(int)>& setIndex, const std::function<void()>& round) const;
};

} // namespace hexlens
