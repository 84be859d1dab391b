#pragma once

#include "core/game/log_series.h"
#include "core/module/module_library.h"

namespace hexlens {

/// What to open, as both programs' options give it.
struct OpenRequest {
    QString path;            ///< a save, a log, a module, a VASL board, or a folder of logs
    QStringList laterLogs{}; ///< that go on from it, in order
    QString modulePath{};    ///< empty to find the module by its name
    QString setup{};         ///< one of a module's predefined set-ups
    bool allowsOtherModule = false;
    /// One that is already loaded. Only states of the same loaded module can be compared.
    Module::Pointer module{};
    QString boardsFolder{};     ///< VASL's; empty to find it
    QString extensionsFolder{}; ///< beside the module's own; empty for the one in the settings
};

struct OpenServices {
    ImageSizer sizer{};
    ModuleLibrary library{};
    Progress progress{};
    std::shared_ptr<const Spotter> spotter{};
};

/// Where a game's starting position comes from.
enum class Origin : std::uint8_t {
    File,    ///< a save or a log on disk, which saving may replace
    Sample,  ///< a save or a log that is built into the program
    NewGame, ///< the module's own starting position
    Setup,   ///< a save inside the module
    Board,   ///< a VASL board by itself
    Live,    ///< sent by another player
    Nothing, ///< no game is open
};

/// Whether the game begins here, so that the module's start-up commands have yet to run.
constexpr bool isFromModule(Origin origin)
{
    return origin == Origin::NewGame || origin == Origin::Setup;
}

/// The maps that the commands lay out or put pieces on, in the module's order as far as they show it.
QStringList mapNamesIn(const QList<Step>& steps);

/// Whether it is built into the program, whichever game of it is open.
bool isSample(const Module& module);

/// An opened file with its module. A module alone opens as its starting position, and a VASL
/// board alone as a game with no pieces.
///
/// The `Interpreter` runs the file's commands on a `GameState`, and the `Timeline` keeps the state
/// after each step. Those states hold every secret, so all that is shown comes from a `GameView`.
struct Game {
    enum class Kind : std::uint8_t { Save, Log, Module, Board };

    Kind kind;
    Module::Pointer module;
    SaveFile save; ///< of several logs, the first
    Timeline timeline;
    /// Of opening and of the starting state, as far as anyone may be told. Each step has its own.
    Diagnostics diagnostics;
    /// One for each log after the first.
    QList<Chapter> chapters{};
    QList<SaveFile> laterSaves{};     ///< one for each chapter
    Origin origin = Origin::File;     ///< of `save`
    std::optional<quint32> idOrder{}; ///< the seed by which a new game has dealt its ids

    /// One of the opened files, and how its steps lie in the timeline.
    struct Source {
        const SaveFile* save;
        qsizetype offset; ///< the timeline's step less the file's own
    };

    /// The file to which a step belongs.
    Source sourceAt(qsizetype step) const;
    /// Of `save` or one of `laterSaves`.
    Origin originOf(const SaveFile& file) const { return &file == &save ? origin : Origin::File; }

    static Result<Game> open(const OpenRequest& request, const OpenServices& services);
};

} // namespace hexlens
