#pragma once

#include <QJsonObject>
#include <QList>

#include <memory>

class QIODevice;

namespace hexlens {

/// What an operation gives: text for a person or a model, and JSON for a script. Long work fills only the
/// one that the call wants.
struct Answer {
    QString text{};
    QJsonObject json{};
    QList<QJsonObject> rows{}; ///< of a list, in place of `json`
    QByteArray file{};         ///< a picture or a table, exactly as it is to be stored
    QString fileType{};        ///< its media type
    bool findsFault = false;   ///< a check or a comparison has found something
    QString failure{};         ///< why only a part of the work was done
    /// In place of the text or the rows, as they are to be printed, if they could be too many for memory.
    std::shared_ptr<QIODevice> spool{};
};

inline Answer pngAnswer(const QByteArray& png)
{
    return {.file = png, .fileType = QStringLiteral("image/png")};
}

inline Answer csvAnswer(const QByteArray& csv)
{
    return {.file = csv, .fileType = QStringLiteral("text/csv")};
}

} // namespace hexlens
