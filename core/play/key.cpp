#include "core/play/key.h"

#include "core/base/text.h"
#include "core/codec/sequence.h"
#include "core/queries/key_names.h"

namespace hexlens {
namespace {

/// Java has an old and a new bit for each modifier.
int plainModifiers(int bits)
{
    return (bits | (bits >> 6)) & 15;
}

} // namespace

Key Key::parse(const QString& text)
{
    const qsizetype first = text.indexOf(u',');
    if (first < 0)
        return ofLetter(text);
    const qsizetype second = text.indexOf(u',', first + 1);
    if (second >= 0 && second + 1 < text.size())
        return {.name = text.sliced(second + 1)};
    const QStringView whole(text);
    const int code = whole.first(first).toInt();
    const int bits = whole.first(second < 0 ? text.size() : second).sliced(first + 1).toInt();
    return code == 0 ? Key{} : Key{code, plainModifiers(bits)};
}

QList<Key> Key::parseList(const QString& text)
{
    QList<Key> keys;
    for (const QString& item : splitKeyList(text))
        keys.append(parse(item));
    return keys;
}

Key Key::ofLetter(const QString& letters, int javaModifiers)
{
    return letters.isEmpty() ? Key{} : Key{letters.front().unicode(), plainModifiers(javaModifiers)};
}

Key Key::typed(const QString& text)
{
    constexpr std::array<std::pair<int, QLatin1StringView>, 4> prefixes{
        {{control, "Ctrl+"_L1}, {alt, "Alt+"_L1}, {shift, "Shift+"_L1}, {meta, "Meta+"_L1}}};
    static const QHash<QString, int> codes = [] {
        constexpr int lastJavaCode = 525;
        QHash<QString, int> byName;
        for (int code = lastJavaCode; code > 0; --code)
            byName.insert(Key{code}.text().remove(u' ').toLower(), code);
        return byName;
    }();
    QString rest = QString(text).remove(u' ');
    int modifiers = 0;
    for (const auto& [bit, prefix] : prefixes) {
        modifiers |= rest.contains(prefix, Qt::CaseInsensitive) ? bit : 0;
        rest.remove(prefix, Qt::CaseInsensitive);
    }
    const int code = codes.value(rest.toLower());
    return code == 0 ? Key{.name = text} : Key{code, modifiers};
}

QString Key::text() const
{
    return name.isEmpty() ? keyName(u"%1,%2"_s.arg(code).arg(modifiers)) : name;
}

} // namespace hexlens
