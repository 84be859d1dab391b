#pragma once

#include "core/game/open_options.h"
#include "core/play/safe_writer.h"

#include <QCommandLineParser>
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
    explicit Invocation(const QCommandLineParser& parser) : m_parser(&parser) {}

    QStringList files() const { return m_parser->positionalArguments(); }
    bool has(const char* option) const { return m_parser->isSet(QLatin1StringView(option)); }
    QString value(const char* option) const { return m_parser->value(QLatin1StringView(option)); }
    QStringList values(const char* option) const { return m_parser->values(QLatin1StringView(option)); }
    bool wantsJson() const { return has("json"); }
    Viewpoint viewpoint() const { return viewpointOf(*m_parser); }
    OpenRequest request(const QStringList& paths) const { return openRequestOf(*m_parser, paths); }

    /// Opens the call's files and prints what is wrong with them.
    Result<OpenedGame> open();
    Result<OpenedGame> open(const OpenRequest& request, const QString& step);
    /// Prints nothing.
    static Result<Game> openQuietly(const OpenRequest& request);
    /// The map that `--map` names, or else the first that has pieces.
    Result<const MapDefinition*> map(const GameView& view) const;
    /// A text file, or standard input for `-`.
    static Result<QString> readText(const QString& path);

    void print(const QByteArray& bytes) { m_output += bytes; }
    void print(const QString& text) { m_output += text.toUtf8(); }
    void print(const QJsonObject& line);
    /// Writes a save or a log to `-o`, keeping a backup. What is printed then goes to standard output.
    Result<void> writeGame(SafeWriter writer, const Result<QByteArray>& bytes);
    /// For a verb that writes `-o` by itself, or not at all.
    void keepOutputForVerb() { m_printsToFile = false; }
    /// Sends what was printed to `-o`, or else to standard output.
    Result<void> finish() const;

    /// Each warning is printed once.
    void warn(const Diagnostics& diagnostics);
    static void complain(const QString& message);

    /// An error that ends the program with `Exit::WrongCall`.
    tl::unexpected<Error> wrongCall(const QString& message);
    bool isWrongCall() const { return m_isWrongCall; }

private:
    const QCommandLineParser* m_parser;
    QByteArray m_output;
    Diagnostics m_warned;
    bool m_isWrongCall = false;
    bool m_printsToFile = true;
};

} // namespace hexlens
