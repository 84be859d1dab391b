#include "core/expr/builtins.h"

#include <array>

namespace hexlens::expr {
namespace {

QChar characterIn(const Call& call)
{
    return static_cast<char16_t>(call.integer(0));
}

template <bool (QChar::*Test)() const noexcept>
Answer isCharacter(const Call& call)
{
    return (characterIn(call).*Test)();
}

/// Letters go on from 10, as the digits of larger bases.
Answer digitValue(const Call& call)
{
    const QChar lower = characterIn(call).toLower();
    const int value = lower >= u'a' && lower <= u'z' ? lower.unicode() - u'a' + 10 : lower.digitValue();
    return call.values.size() > 1 && value >= call.integer(1) ? -1 : value;
}

constexpr auto characterFunctionTable = std::to_array<Builtin>({
    {u"Character.isDigit", "i", isCharacter<&QChar::isDigit>},
    {u"Character.isLetter", "i", isCharacter<&QChar::isLetter>},
    {u"Character.isLetterOrDigit", "i", isCharacter<&QChar::isLetterOrNumber>},
    {u"Character.isUpperCase", "i", isCharacter<&QChar::isUpper>},
    {u"Character.isLowerCase", "i", isCharacter<&QChar::isLower>},
    {u"Character.isWhitespace", "i", isCharacter<&QChar::isSpace>},
    {u"Character.getNumericValue", "i", digitValue},
    {u"Character.digit", "ii", digitValue},
});

} // namespace

std::span<const Builtin> characterFunctions()
{
    return characterFunctionTable;
}

} // namespace hexlens::expr
