#pragma once

#include "core/base/result.h"
#include "core/live/live_limits.h"

#include <QList>
#include <QMap>

/// How this folder fits together: it speaks VASSAL's live protocol, and has no socket. This file spells
/// lines. A `Relay` is the server. A `Channel` turns lines into rooms and messages, for a server or a peer,
/// and a `Table` keeps one player's game in step with the others through it. core/net carries the lines.
namespace hexlens::live {

/// Cuts a stream into lines, which end with LF, CR or both. Empty ones only keep a link alive, and are left
/// out.
class LineReader {
public:
    /// Fails once a line is longer than `longest`, whether or not it has ended.
    Result<QList<QByteArray>> take(QByteArrayView bytes, qint64 longest = longestLine);
    qsizetype unfinishedBytes() const { return m_unfinished.size(); }

private:
    QByteArray m_unfinished;
};

/// A bar-sequence of `key=value`, each escaped as in a Java properties file.
using Properties = QMap<QString, QString>;

Properties readProperties(QStringView text);
QString writeProperties(const Properties& properties);

/// A message as it goes to a server: zipped if it is long, or if it could not stand on one line.
QByteArray packedMessage(const QByteArray& message);
Result<QByteArray> unpackedMessage(const QByteArray& line);

/// Whether a client would take it for the server's own word.
bool isServerLine(QByteArrayView line);

} // namespace hexlens::live
