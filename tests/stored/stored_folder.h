#pragma once

#include "tests/support/games.h"

namespace hexlens::test {

/// A copy of the released sample and of the files that the release stored beside it.
class StoredFolder {
public:
    /// The folder that the stored journals and settings name.
    static constexpr auto originalPath = "/tmp/games"_L1;

    StoredFolder();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// A stored path, led into this folder.
    QString moved(QString stored) const { return stored.replace(originalPath, m_folder.path()); }

private:
    QTemporaryDir m_folder;
};

/// Fails the test unless the pieces, the turn and the score are those that the release saved as
/// `edited.vsav`.
void mustBeTheEditedGame(const GameState& state);

} // namespace hexlens::test
