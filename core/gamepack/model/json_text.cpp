#include "core/gamepack/model/json_text.h"

#include "core/base/json.h"
#include "core/gamepack/model/pack.h"

#include <QJsonDocument>

namespace hexlens::pack {
namespace {

constexpr qsizetype lineWidth = 110;

/// Qt keeps the last of two equal keys, which would drop a list of hexes unnoticed. The text is valid JSON.
Result<void> refuseRepeatedKeys(QStringView text)
{
    QList<QSet<QStringView>> open;
    QStringView lastString;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'"') {
            const qsizetype start = ++i;
            while (text[i] != u'"')
                i += text[i] == u'\\' ? 2 : 1;
            lastString = text.sliced(start, i - start);
        } else if (text[i] == u'{') {
            open.emplace_back();
        } else if (text[i] == u'}') {
            open.removeLast();
        } else if (text[i] == u':') {
            if (open.last().contains(lastString))
                return fail(Tr::tr("line %1: \"%2\" is in this object twice.")
                                .arg(text.left(i).count(u'\n') + 1)
                                .arg(lastString));
            open.last().insert(lastString);
        }
    }
    return {};
}

QStringList keysInReadingOrder(const QJsonObject& object)
{
    static const QStringList first =
        QStringList{u"format"_s, u"version"_s, u"game"_s, u"name"_s, u"where"_s, u"default"_s, u"hexes"_s}
        + Pack::sectionNames();
    const auto rank = [&](const QString& key) {
        return first.contains(key) ? first.indexOf(key) : first.size() + (key == "cite"_L1 ? 1 : 0);
    };
    QStringList keys = object.keys();
    std::ranges::stable_sort(keys, {}, rank);
    return keys;
}

/// As many to a line as fit.
QStringList filledLines(const QStringList& parts, qsizetype width)
{
    QStringList lines;
    for (const QString& part : parts) {
        if (lines.isEmpty() || lines.last().size() + part.size() + 3 > width)
            lines.append(part);
        else
            lines.last() += ", "_L1 + part;
    }
    return lines;
}

QString indentedJson(const QJsonValue& json, const QString& indent)
{
    if (!json.isArray() && !json.isObject())
        return compactJson(json);
    const QString inner = indent + "  "_L1;
    QStringList parts;
    bool isFlatList = json.isArray();
    for (const QJsonValueRef item : json.toArray()) {
        parts.append(indentedJson(item, inner));
        isFlatList = isFlatList && !item.isArray() && !item.isObject();
    }
    for (const QString& key : keysInReadingOrder(json.toObject()))
        parts.append(compactJson(key) + ": "_L1 + indentedJson(json[key], inner));
    const QStringView brackets = json.isArray() ? u"[]" : u"{}";
    if (const QString line = parts.join(", "_L1);
        inner.size() + line.size() <= lineWidth && !line.contains(u'\n'))
        return brackets[0] + line + brackets[1];
    const QStringList lines = isFlatList ? filledLines(parts, lineWidth - inner.size()) : parts;
    return brackets[0] + (u'\n' + inner) + lines.join(",\n"_L1 + inner) + u'\n' + indent + brackets[1];
}

} // namespace

Result<QJsonObject> parseJsonObject(const QString& text)
{
    const Result<QJsonDocument> document = parseJson(text);
    TRY(document);
    if (!document->isObject())
        return fail(Tr::tr("the text must be one JSON object, in braces."));
    TRY(refuseRepeatedKeys(text));
    return document->object();
}

QString compactJson(const QJsonValue& json)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact))
        .sliced(1)
        .chopped(1);
}

QString readableJson(const QJsonValue& json)
{
    return indentedJson(json, {}) + u'\n';
}

} // namespace hexlens::pack
