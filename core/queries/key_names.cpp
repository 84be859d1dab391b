#include "core/queries/key_names.h"

#include "core/base/text.h"
#include "core/codec/sequence.h"

#include <array>

namespace hexlens {
namespace {

QString javaKeyName(int code)
{
    constexpr std::array<std::pair<int, const char*>, 22> named{
        {{8, "Backspace"}, {9, "Tab"},     {10, "Enter"},  {27, "Esc"},    {32, "Space"},  {33, "PgUp"},
         {34, "PgDown"},   {35, "End"},    {36, "Home"},   {37, "Left"},   {38, "Up"},     {39, "Right"},
         {40, "Down"},     {106, "Num *"}, {107, "Num +"}, {109, "Num -"}, {111, "Num /"}, {127, "Del"},
         {155, "Ins"},     {192, "`"},     {222, "'"},     {521, "+"}}};
    for (const auto& [number, name] : named) {
        if (number == code)
            return QLatin1StringView(name);
    }
    if (code >= 112 && code <= 123)
        return u"F%1"_s.arg(code - 111);
    if (code >= 96 && code <= 105)
        return u"Num %1"_s.arg(code - 96);
    return code >= ',' && code <= ']' ? QString(QChar(code)) : u"key %1"_s.arg(code);
}

} // namespace

QString keyName(const QString& key)
{
    if (!key.contains(u','))
        return key.isEmpty() ? key : "Ctrl+"_L1 + key.front().toUpper();
    if (const QString name = key.section(u',', 2); !name.isEmpty())
        return name;
    // Each modifier has an old and a new bit.
    constexpr std::array<std::pair<int, QLatin1StringView>, 4> modifiers{
        {{2 + 128, "Ctrl+"_L1}, {8 + 512, "Alt+"_L1}, {1 + 64, "Shift+"_L1}, {4 + 256, "Meta+"_L1}}};
    QString text;
    for (const auto& [bits, name] : modifiers) {
        if ((key.section(u',', 1, 1).toInt() & bits) != 0)
            text += name;
    }
    const int code = key.section(u',', 0, 0).toInt();
    return code == 0 ? QString() : text + javaKeyName(code);
}

QString keyListName(const QString& keys)
{
    QStringList names = splitKeyList(keys);
    std::ranges::transform(names, names.begin(), keyName);
    names.removeAll(QString());
    return names.join(", "_L1);
}

} // namespace hexlens
