#pragma once

#include "app/cli/supervisor.h"
#include "core/game/open_options.h"
#include "core/play/safe_writer.h"

#include <QJsonObject>

namespace hexlens {

enum class Exit : std::uint8_t {
    Success = 0,
    Failure = 1, ///< also when `diff` or `check` finds something
    WrongCall = 2,
};

/// A game, at the step and from the viewpoint that the options ask for.
struct OpenedGame {
    Game game;
    qsizetype step;
    GameView view;
};

/// One call of a verb: its arguments, and where its results and warnings go.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, Supervisor& supervisor)
        : m_parser(&parser), m_supervisor(&supervisor)
    {
    }

    /// The arguments that are no options. `--sample` puts the sample's log first.
    QStringList files() const;
    bool has(const char* option) const { return m_parser->isSet(QLatin1StringView(option)); }
    QString value(const char* option) const { return m_parser->value(QLatin1StringView(option)); }
    QString valueOr(const char* option, const QString& fallback) const
    {
        return has(option) ? value(option) : fallback;
    }
    QStringList values(const char* option) const { return m_parser->values(QLatin1StringView(option)); }
    bool wantsJson() const { return has("json"); }
    Viewpoint viewpoint() const { return viewpointOf(*m_parser); }
    OpenRequest request(const QStringList& paths) const { return openRequestOf(*m_parser, paths); }

    /// Opens the call's files and prints what is wrong with them.
    Result<OpenedGame> open() { return open(request(files()), valueOr("step", u"0"_s)); }
    Result<OpenedGame> openAtEnd() { return open(request(files()), valueOr("step", u"end"_s)); }
    Result<OpenedGame> open(const OpenRequest& request, const QString& step);
    /// Prints no warnings.
    Result<Game> openQuietly(const OpenRequest& request) const;
    /// The map that `--map` names, or else the first that has pieces.
    Result<const MapDefinition*> map(const GameView& view) const;
    /// A text file, or standard input for `-`.
    Result<QString> readText(const QString& path) const;

    Progress progress() const { return m_supervisor->progress(); }
    /// For the progress line, where the verb does the work itself or cannot tell how far it is.
    void showTask(const QString& task, qsizetype done = 0, qsizetype count = 1) const;
    /// Every file is written inside this, or Ctrl+C could leave a part of it.
    template <typename Write>
    auto whileWriting(const Write& write) const
    {
        return m_supervisor->whileWriting(write);
    }

    void print(const QByteArray& bytes) { m_output += bytes; }
    void print(const QString& text) { m_output += text.toUtf8(); }
    void print(const QJsonObject& line);
    /// Writes a save or a log to `-o`, keeping a backup. What is printed then goes to standard output.
    Result<void> writeGame(SafeWriter writer, const Result<QByteArray>& bytes);
    /// `writeGame`, for a verb whose only result is the file.
    Result<Exit> endByWritingGame(SafeWriter writer, const Result<QByteArray>& bytes);
    /// Writes text or a picture, but never over one of the call's games or its module.
    Result<void> writeResult(const QString& path, const QByteArray& bytes) const;
    /// For a verb that writes `-o` by itself, or not at all.
    void keepOutputForVerb() { m_printsToFile = false; }
    /// Sends what was printed to `-o`, or else to standard output.
    Result<void> finish() const;

    /// Each warning is printed once.
    void warn(const Diagnostics& diagnostics);
    void warn(const QString& message) const { complain(Tr::tr("warning: %1").arg(message)); }
    void complain(const QString& message) const { m_supervisor->status().say(message); }

    /// An error that ends the program with `Exit::WrongCall`.
    tl::unexpected<Error> wrongCall(const QString& message);
    bool isWrongCall() const { return m_isWrongCall; }

private:
    const QCommandLineParser* m_parser;
    Supervisor* m_supervisor;
    QByteArray m_output;
    Diagnostics m_warned;
    bool m_isWrongCall = false;
    bool m_printsToFile = true;
};

} // namespace hexlens
