#pragma once

#include "core/session/safe_writer.h"
#include "core/session/session.h"

class QLockFile;

namespace hexlens {

/// Unsaved edits that a program left behind.
struct Recoverable {
    QString file;        ///< the journal
    OpenRequest request; ///< opens the game that was edited
    QDateTime time;
    QStringList titles; ///< of the edits
};

/// Keeps one open game's edits on disk, so that they can be offered back after a crash. The file
/// holds passwords, so only its owner may read it. Destroying a journal leaves the file.
class Journal {
public:
    /// `request` is what opened the game.
    Journal(const QString& folder, OpenRequest request);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// Call it after each edit, undo, redo and received step. `writer` tells whether the opened file has been
    /// saved over.
    Result<void> store(const Session& session, const SafeWriter& writer);
    /// Call it when nothing is unsaved.
    void discard();

    /// Newest first, without those of programs that are running.
    static QList<Recoverable> list(const QString& folder);
    /// Fails if the game's file is no longer the one that was edited.
    static Result<Session> restore(const Recoverable& recoverable, Game reopened);
    static void discard(const Recoverable& recoverable);

private:
    QString m_file;
    OpenRequest m_request;
    std::unique_ptr<QLockFile> m_lock;
    QByteArray m_original; ///< the opened file, once it has been saved over
    QString m_originalPath;
    Slice m_identified;    ///< the text of the game that was last stored
    QByteArray m_identity; ///< its digest, which a new game would otherwise work out at each edit
};

} // namespace hexlens
