#pragma once

#include "app/cli/verbs/verbs.h"
#include "core/los/pair_table.h"

namespace hexlens::los {

Verb hexesVerb();
Verb losVerb();
Verb visibleVerb();

QCommandLineOption boardOption();
QCommandLineOption nightOption();

/// Whether the verb has `nightOption`.
enum class Sky : std::uint8_t { Day, AsAsked };

/// Opens the call's game, or its `--board`. The last `endCount` arguments are ends, and no files.
Result<Battlefield> openField(Invocation& call, qsizetype endCount, Sky sky = Sky::AsAsked);
/// Another game or board archive, with the call's module, step and viewpoint.
Result<Battlefield> openOtherField(Invocation& call, const QString& path);

/// Prints rows as TSV with a header, or as JSON lines with `--json`.
class RowPrinter {
public:
    RowPrinter(Invocation& call, QStringList columns);

    /// A null value is an empty cell, and a flag is 1 or 0.
    void print(const QList<QJsonValue>& cells) const;

private:
    Invocation* m_call;
    QStringList m_columns;
    bool m_isJson;
};

/// For four of `endColumns`.
QList<QJsonValue> endCells(const LosMap& map, const End& end);

/// `los --pairs`.
Result<void> answerPairs(Invocation& call, const Battlefield& field);

} // namespace hexlens::los
