#pragma once

#include "core/session/session.h"

namespace hexlens {

/// Writes a game's files, or a module, so that nothing on disk is lost. Keep one for as long as that is open.
class SafeWriter {
public:
    enum class IfChanged : std::uint8_t { Refuse, Overwrite };
    /// `Skip` is for new content that holds all of the old, as a log with more steps does. A file
    /// that someone else has changed is backed up even then. `Always` is for content that does not go on from
    /// what this writer last put there, as a second reply does not.
    enum class Backup : std::uint8_t { Keep, Skip, Always };

    struct Outcome {
        /// Nothing was written: someone else changed the file since it was opened or last written.
        bool isRefusedAsChanged = false;
        QString backup{}; ///< where the old content went, if this write kept it
    };

    SafeWriter() = default;
    explicit SafeWriter(const Game& game) { protect(game); }
    /// One that may replace a module, and no game. `opened` is what the file at `path` held when it was read.
    static SafeWriter forModule(const QString& path, const QByteArray& opened);

    /// Notes the game's files as they were opened.
    void protect(const Game& game);
    /// Notes what a file holds now, or that there is none, so that `write` refuses it if another program gets
    /// there first.
    void watch(const QString& path);

    /// Atomic. Content that this writer did not write is first copied to a backup beside the file.
    Result<Outcome> write(const QString& path, const QByteArray& bytes,
                          IfChanged ifChanged = IfChanged::Refuse, Backup backups = Backup::Keep);

    /// Fails for a file that was opened only in part: it may hold more than we could read.
    Result<void> checkNotDamaged(const QString& path) const;

    /// Fails for one of several opened logs, unless it is the one from which the session goes on.
    Result<void> checkNotAnotherTurn(const QString& path, const Session& session) const;

    /// The digest of the file as it was opened or last written; empty for any other file.
    QByteArray knownDigest(const QString& path) const;

private:
    struct Known {
        QByteArray digest;
        bool isOurs;
    };

    /// A module is large, and in memory anyway, so it is compared whole.
    QByteArray markOf(const QByteArray& content) const;
    Result<Outcome> makeRoom(const QString& path, IfChanged ifChanged, Backup backups) const;

    QHash<QString, Known> m_files;
    QSet<QString> m_opened;
    QSet<QString> m_damaged;
    bool m_writesModules = false;
};

} // namespace hexlens
