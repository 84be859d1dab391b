#pragma once

#include "core/game/finding.h"
#include "core/operations/answer.h"
#include "core/operations/arguments.h"
#include "core/operations/context.h"

namespace hexlens {

/// Where a log is looked at if the call names no step.
enum class DefaultStep : std::uint8_t { Start, End };

/// A game, at the step and from the viewpoint that the call asks for.
struct OpenedGame {
    Game game;
    qsizetype step;
    GameView view;
};

/// One call of an operation: its arguments, and the ways of opening and warning that all operations share.
class Call : public Arguments {
public:
    Call(Context& context, Arguments arguments, DefaultStep defaultStep)
        : Arguments(std::move(arguments)), m_context(&context), m_defaultStep(defaultStep)
    {
    }

    Context& context() const { return *m_context; }
    QStringList files() const { return texts("file"); }
    bool wantsJson() const { return flag("json"); }
    /// With the preferences of the module that was opened last.
    Viewpoint viewpoint() const;
    /// The first path is the file or folder; any others are logs that go on from it.
    OpenRequest request(const QStringList& paths) const;
    /// The argument `step`, or else the operation's default.
    QString step() const;

    /// Opens the call's files, and warns of what is wrong with them.
    Result<OpenedGame> open() { return open(request(files()), step()); }
    Result<OpenedGame> open(const OpenRequest& request, const QString& step);
    /// The same for a game that is open already, from `path`.
    Result<OpenedGame> lookAt(Game game, const QString& step, const QString& path);
    /// Gives no warnings.
    Result<Game> openQuietly(const OpenRequest& request) const;
    /// The map that the argument `map` names, or else the one that the clues give.
    Result<const MapDefinition*> map(const GameView& view, MapClues clues = {}) const;
    /// The values of those of these arguments that are given.
    QStringList textsOf(std::initializer_list<const char*> names) const;

    Progress progress() const { return m_context->progress(); }
    /// For the progress line, where the operation does the work itself or cannot tell how far it is.
    void showTask(const QString& task, qsizetype done = 0, qsizetype count = 1) const;
    /// Every file is written inside this, or Ctrl+C could leave a part of it.
    template <typename Write>
    auto whileWriting(const Write& write) const
    {
        std::invoke_result_t<Write> result = fail(QString());
        m_context->uninterrupted([&] { result = write(); });
        return result;
    }

    /// Each warning is given once.
    void warn(const Diagnostics& diagnostics);
    void warn(const QString& message) const { m_context->tell({Notice::Kind::Warning, message}); }
    void remark(const QString& message) const { m_context->tell({Notice::Kind::Remark, message}); }

    /// An error that lies in the call itself, and not in the game.
    tl::unexpected<Error> wrongCall(const QString& message);
    bool isWrongCall() const { return m_isWrongCall; }

private:
    Context* m_context;
    DefaultStep m_defaultStep;
    ModulePreferences m_preferences;
    Diagnostics m_warned;
    bool m_isWrongCall = false;
};

} // namespace hexlens
