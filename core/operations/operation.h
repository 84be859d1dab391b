#pragma once

#include "core/operations/call.h"

/// All that a script or an agent can ask for, each written once. An `Operation` is a row: its parameters, and
/// a function from a `Call` to an `Answer`. The call opens games and gives warnings through its `Context`.
/// The command line, the MCP server and a pack's worked examples are adapters: each turns its own input into
/// `Arguments`, supplies a context, and presents the answer. Options, man pages, shell completions and tool
/// schemas are all made from the rows.
namespace hexlens {

/// How the command line offers an operation.
struct VerbForm {
    QString example;
    QString files = u"FILE [LATER-LOG...]"_s;
    QString filesHelp = Tr::tr("A save, a log, a module, or a folder of logs.");
    bool needsFile = true;
    bool takesSample = true;
    /// Its results are read by programs whatever the options are, and so are never translated.
    bool isForPrograms = false;
    bool alwaysPrintsJson = false;
    /// Of a verb that several operations share: `pack_init` is then typed as `pack init`.
    QString sharedSummary{};
};

/// How the MCP server offers an operation. Only models read its words, so they are not translated.
struct ToolForm {
    QString description{}; ///< empty for the operation's summary
    QString name{};        ///< empty for the operation's
    QString rowsField = u"rows"_s;
    /// For a tool whose fields have other names than the verb's.
    QJsonObject (*reshape)(QJsonObject json) = nullptr;
};

struct Operation {
    enum class Effect : std::uint8_t { Reads, Adds, Replaces };

    QString name;
    QString summary{};
    QList<Parameter> parameters{};
    Result<Answer> (*run)(Call& call) = nullptr;
    DefaultStep defaultStep = DefaultStep::Start;
    Effect effect = Effect::Reads;
    std::optional<VerbForm> verb{};
    /// Only for one that takes every path through its context, since agents are confined by that.
    std::optional<ToolForm> tool{};
    bool servesExamples = false;
};

// The parameters that every verb has. An operation lists those that its tool has too, and `output` if it
// writes that itself.
Parameter fileParameter(const QString& description);
Parameter setupParameter();
Parameter stepParameter();
Parameter jsonParameter();
Parameter outputParameter(const QString& description = {});
/// `file`, `setup` and `step`.
QList<Parameter> gameParameters();

Parameter mapParameter(const QString& description = Tr::tr("The map, if not the main one."));
/// It tells the command line's context where the pack is.
Parameter packParameter();

// The table, in the order in which verbs and tools are listed. X(space, name) is `space::nameOperation()`.
// clang-format off
#define HEXLENS_OPERATIONS(X) \
    X(pack, guide) \
    X(pack, files) \
    X(operations, info) \
    X(operations, pieces) \
    X(operations, inspect) \
    X(operations, grid) \
    X(operations, render) \
    X(operations, catalog) \
    X(operations, check) \
    X(operations, steps) \
    X(operations, diff) \
    X(operations, dice) \
    X(operations, animate) \
    X(pack, report) \
    X(pack, piece) \
    X(pack, reach) \
    X(pack, threats) \
    X(pack, odds) \
    X(pack, sight) \
    X(pack, supply) \
    X(pack, picture) \
    X(operations, apply) \
    X(operations, save) \
    X(operations, refresh) \
    X(operations, edit) \
    X(operations, unpack) \
    X(operations, repack) \
    X(operations, newGame) \
    X(operations, menu) \
    X(los, hexes) \
    X(los, los) \
    X(los, visible) \
    X(pack, rulesAdd) \
    X(pack, rulesSearch) \
    X(pack, rulesShow) \
    X(pack, packInit) \
    X(pack, packRead) \
    X(pack, packWrite) \
    X(pack, packCheck) \
    X(pack, packImport) \
    X(pack, packTerrain)

#define HEXLENS_DECLARE_OPERATION(space, name) namespace space { Operation name##Operation(); }
HEXLENS_OPERATIONS(HEXLENS_DECLARE_OPERATION)
// clang-format on

QList<Operation> allOperations();

} // namespace hexlens
