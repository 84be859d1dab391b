#pragma once

#include <QImage>
#include <QString>

namespace hexlens {

/// What the start page tells of a game, as it was when we last had it open. It holds no secret.
struct KnownGame {
    enum class Move : std::uint8_t { Unknown, Mine, Theirs };

    QString path; ///< a file, or a folder of logs
    QString module{};
    QString turn{};
    QString lastFile{};
    QString lastPlayer{};
    Move move = Move::Unknown;
    QString arrived{}; ///< a later log that has turned up beside the last

    /// Those of the recent files that still exist, the latest first, and of each series of files only one.
    static QList<KnownGame> all();
    void store() const;

    QString pathToOpen() const;
    /// Whose move it seems to be, in a sentence.
    QString status() const;
    QImage thumbnail() const;
    /// Any thread may call it.
    void storeThumbnail(const QImage& picture) const;
};

} // namespace hexlens
