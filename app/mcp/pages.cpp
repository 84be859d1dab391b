#include "app/mcp/pages.h"

#include "core/gamepack/model/json_text.h"

#include <QJsonArray>

namespace hexlens {
namespace {

/// For what says how to go on.
constexpr qsizetype spareRoom = 100;

qsizetype lengthOf(const QJsonValue& json)
{
    return pack::compactJson(json).size() + 1; // with its comma
}

QJsonArray partsOf(const QJsonValue& json, qsizetype room);

QJsonArray partsOfText(const QString& text, qsizetype room)
{
    QJsonArray parts;
    for (qsizetype start = 0, length = 0; start < text.size(); start += length) {
        length = std::min(room, text.size() - start);
        while (length > 2 && lengthOf(text.sliced(start, length)) > room)
            length = length * 3 / 4;
        length -= length > 1 && text[start + length - 1].isHighSurrogate() ? 1 : 0;
        parts.append(text.sliced(start, length));
    }
    return parts;
}

QJsonArray partsOfList(const QJsonArray& list, qsizetype room)
{
    constexpr qsizetype roomForMark = 20;
    QJsonArray parts;
    QJsonArray part;
    qsizetype used = 0;
    for (const QJsonValue item : list) {
        const QJsonArray pieces = partsOf(item, room - roomForMark);
        for (qsizetype left = pieces.size(); QJsonValue piece : pieces) {
            if (--left > 0 && piece.isObject()) {
                QJsonObject row = piece.toObject();
                row.insert("continues"_L1, true);
                piece = row;
            }
            const qsizetype length = lengthOf(piece);
            if (used + length + 3 > room && !part.isEmpty()) {
                parts.append(std::exchange(part, {}));
                used = 0;
            }
            part.append(piece);
            used += length;
        }
    }
    return parts << QJsonValue(part);
}

QJsonArray partsOfObject(const QJsonObject& object, qsizetype room)
{
    // The short fields say what the answer is about, and come first.
    QList<std::pair<qsizetype, QString>> fields;
    for (const QString& key : object.keys())
        fields.emplace_back(lengthOf(object[key]), key);
    std::ranges::sort(fields);
    QJsonArray parts;
    QJsonObject part;
    qsizetype used = 0;
    for (const auto& [whole, key] : std::as_const(fields)) {
        const qsizetype keyLength = lengthOf(key);
        const QJsonArray pieces = partsOf(object[key], room - keyLength - 3);
        for (const QJsonValue piece : pieces) {
            const qsizetype length = keyLength + lengthOf(piece);
            if (part.contains(key) || (used + length + 3 > room && !part.isEmpty())) {
                parts.append(std::exchange(part, {}));
                used = 0;
            }
            part.insert(key, piece);
            used += length;
        }
    }
    return parts << QJsonValue(part);
}

QJsonArray partsOf(const QJsonValue& json, qsizetype room)
{
    if (room < spareRoom || lengthOf(json) <= room)
        return QJsonArray() << json;
    if (json.isString())
        return partsOfText(json.toString(), room);
    return json.isArray() ? partsOfList(json.toArray(), room) : partsOfObject(json.toObject(), room);
}

} // namespace

TextPage pageOf(const QString& text, qsizetype offset)
{
    constexpr qsizetype room = longestAnswer - spareRoom;
    const qsizetype start = std::clamp<qsizetype>(offset, 0, text.size());
    if (text.size() - start <= longestAnswer)
        return {text.sliced(start), std::nullopt};
    const qsizetype lineEnd = text.lastIndexOf(u'\n', start + room) + 1;
    const qsizetype cut = start + room - (text[start + room].isLowSurrogate() ? 1 : 0);
    const qsizetype end = lineEnd > start + room / 2 ? lineEnd : cut;
    return {text.sliced(start, end - start)
                + u"… (%1 characters in all; go on with offset %2)"_s.arg(text.size()).arg(end),
            end};
}

QList<QJsonObject> pagesOf(const QJsonObject& json)
{
    QList<QJsonObject> pages;
    const QJsonArray parts = partsOf(json, longestAnswer - spareRoom);
    for (const QJsonValue part : parts) {
        if (!pages.isEmpty())
            pages.last().insert("next_offset"_L1, pages.size());
        pages.append(part.toObject());
    }
    return pages;
}

} // namespace hexlens
