#pragma once

#include "core/base/ids.h"
#include "core/base/text.h"

#include <QList>
#include <QSet>

#include <cstdint>

namespace hexlens {

enum class Problem : std::uint8_t {
    MissingModule,
    MissingImage,
    MissingBoard,
    MissingMap,
    MissingPrototype,
    MissingExtension,
    VersionMismatch,
    UnknownTrait,
    UnknownCommand,
    CustomCode,
    BadData,
    BadExpression,
    DanglingPiece,
    DuplicatePiece,
    OffMapPiece,
    DamagedFile,
    DuplicateGpid,
    BrokenReference,
    Unplayable,
    StalePiece,
    PassedOver, ///< a part of the module that we do not follow, which is no fault of the file
};

/// The name that scripts see, such as `missing-image`.
QString problemKey(Problem problem);
/// The name that people see.
QString problemTitle(Problem problem);

struct Diagnostic {
    Problem problem;
    QString message;
    QList<PieceId> pieces{}; ///< that the message names, and that may be secret
    QString excerpt{};       ///< text of unknown meaning that the message quotes from a file

    bool operator==(const Diagnostic&) const = default;
};

/// What went wrong without stopping the job, in order of discovery and each said once.
class Diagnostics {
public:
    void warn(Problem problem, const QString& message) { warn({problem, message}); }
    void warn(const Diagnostic& diagnostic);
    void append(const Diagnostics& other);

    const QList<Diagnostic>& all() const { return m_all; }
    bool isEmpty() const { return m_all.isEmpty(); }

private:
    QList<Diagnostic> m_all;
    QSet<QString> m_said;
};

} // namespace hexlens
