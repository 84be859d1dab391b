#include "core/piece/typed_formula.h"

#include "core/base/java.h"

namespace hexlens {
namespace {

constexpr auto commentedBrace = "{/*typed*/"_L1;
constexpr QChar nonJoiner(0x200c);

} // namespace

QString markedAsTyped(const QString& text)
{
    const QString trimmed = text.trimmed();
    if (isTypedFormula(text))
        return text;
    if (trimmed.startsWith(u'{') && trimmed.endsWith(u'}'))
        return commentedBrace + trimmed.sliced(1);
    return text.count(u'$') > 1 || (text.contains(u'{') && java::trim(text).startsWith(u'{'))
               ? text + nonJoiner
               : text;
}

bool isTypedFormula(const QString& text)
{
    return text.startsWith(commentedBrace) || text.endsWith(nonJoiner);
}

QString withoutTypedMark(const QString& text)
{
    if (text.startsWith(commentedBrace))
        return u'{' + text.sliced(commentedBrace.size());
    return text.endsWith(nonJoiner) ? text.chopped(1) : text;
}

} // namespace hexlens
