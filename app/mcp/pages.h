#pragma once

#include <QJsonObject>

/// No answer is longer than a model can take in. A long one comes in pages.
namespace hexlens {

/// In characters, of the text that a client shows.
constexpr qsizetype longestAnswer = 16'000;

struct TextPage {
    QString text; ///< it ends by saying how to go on
    std::optional<qsizetype> next;
};

TextPage pageOf(const QString& text, qsizetype offset);

/// Each page has the shape of the whole, and all but the last have `next_offset`. To put them together, join
/// the lists and the texts, and merge the objects. A row that is too long for one page has `continues`, and
/// goes on in the next row.
QList<QJsonObject> pagesOf(const QJsonObject& json);

} // namespace hexlens
