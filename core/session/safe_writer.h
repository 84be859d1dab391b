#pragma once

#include "core/game/game.h"

namespace hexlens {

/// Writes a game's files so that nothing on disk is lost. Keep one for as long as the game is open.
class SafeWriter {
public:
    enum class IfChanged : std::uint8_t { Refuse, Overwrite };
    /// `Skip` is for new content that holds all of the old, as a log with more steps does. A file
    /// that someone else has changed is backed up even then.
    enum class Backup : std::uint8_t { Keep, Skip };

    struct Outcome {
        /// Nothing was written: someone else changed the file since it was opened or last written.
        bool isRefusedAsChanged = false;
        QString backup{}; ///< where the old content went, if this write kept it
    };

    SafeWriter() = default;
    explicit SafeWriter(const Game& game);

    /// Atomic. Content that this writer did not write is first copied to a backup beside the file.
    Result<Outcome> write(const QString& path, const QByteArray& bytes,
                          IfChanged ifChanged = IfChanged::Refuse, Backup backups = Backup::Keep);

    /// Fails for a file that was opened only in part: it may hold more than we could read.
    Result<void> checkNotDamaged(const QString& path) const;

    /// The digest of the file as it was opened or last written; empty for any other file.
    QByteArray knownDigest(const QString& path) const;

private:
    struct Known {
        QByteArray digest;
        bool isOurs;
    };

    QHash<QString, Known> m_files;
    QSet<QString> m_damaged;
    QString m_module;
};

} // namespace hexlens
