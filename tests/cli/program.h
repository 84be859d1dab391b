#pragma once

#include "tests/support/games.h"

#include <QProcess>
#include <QTemporaryDir>

namespace hexlens::test {

struct Run {
    int exit; ///< -1 for a crash
    QString out;
    QString err;

    QList<QJsonObject> json() const { return parseJsonLines(out.toUtf8()); }
};

/// Runs `hexlens-cli` in a folder that holds `test.vmod`, `game.vsav` and `game.vlog`.
/// In the log's three steps, Hussars moves from A1 to C1, Rosa rolls 6 and 5, and her invisible Spy moves.
class Program {
public:
    Program();

    /// `arguments` are split at spaces.
    Run run(const QString& arguments, const QByteArray& input = {}, const QString& password = {}) const;
    std::unique_ptr<QProcess> start(const QString& arguments, const QString& password = {}) const;
    /// Another save or log with the same start.
    void writeGame(const QString& name, const QList<QList<QByteArray>>& steps) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

} // namespace hexlens::test
