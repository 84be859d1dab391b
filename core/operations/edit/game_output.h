#pragma once

#include "core/operations/operation.h"
#include "core/session/safe_writer.h"
#include "core/session/writers.h"

/// For the operations that write a save or a log.
namespace hexlens::operations {

Parameter vassal37Parameter();
Audience audienceOf(const Call& call);

/// The file that a call writes. Make it before anything is read, so that the write is refused if another
/// program has written that file since.
class GameOutput {
public:
    GameOutput(const Call& call, QString path);
    static GameOutput forModule(const Call& call, const QString& path);

    const QString& path() const { return m_path; }
    bool isLog() const { return m_path.endsWith(QLatin1StringView(".vlog"), Qt::CaseInsensitive); }
    bool isSave() const { return m_path.endsWith(QLatin1StringView(".vsav"), Qt::CaseInsensitive); }
    SafeWriter& writer() { return m_writer; }

    /// It tells the caller of any backup.
    Result<void> write(const QByteArray& bytes, SafeWriter::Backup backup = SafeWriter::Backup::Keep);
    /// For an operation whose only result is this file.
    Result<Answer> answerWith(const Result<QByteArray>& bytes);

private:
    const Call* m_call;
    QString m_path;
    SafeWriter m_writer;
};

} // namespace hexlens::operations
