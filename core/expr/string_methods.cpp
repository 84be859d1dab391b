#include "core/base/java.h"
#include "core/expr/allowance.h"
#include "core/expr/builtins.h"
#include "core/expr/string_format.h"

#include <array>

namespace hexlens::expr {
namespace {

tl::unexpected<Error> outsideText(qint64 index, const QString& text)
{
    return fail(Tr::tr("Position %1 is outside %2").arg(QString::number(index), describe(text)));
}

Answer substring(const Call& call)
{
    const QString& text = call.text(0);
    const qsizetype begin = call.integer(1);
    const qsizetype end = call.values.size() > 2 ? call.integer(2) : text.size();
    if (begin < 0 || begin > text.size())
        return outsideText(begin, text);
    if (end < begin || end > text.size())
        return outsideText(end, text.sliced(begin));
    return text.sliced(begin, end - begin);
}

Answer charAt(const Call& call)
{
    const int index = call.integer(1);
    if (index < 0 || index >= call.text(0).size())
        return outsideText(index, call.text(0));
    return call.text(0)[index].unicode();
}

Answer indexOf(const Call& call)
{
    const qsizetype from = call.values.size() > 2 ? call.integer(2) : 0;
    return toInt(
        call.text(0).indexOf(toText(call.values[1]), std::clamp<qsizetype>(from, 0, call.text(0).size())));
}

Answer lastIndexOf(const Call& call)
{
    const QString sought = toText(call.values[1]);
    qsizetype from = call.text(0).size() - sought.size();
    if (call.values.size() > 2)
        from = std::min<qsizetype>(from, call.integer(2));
    return toInt(from < 0 || sought.isEmpty() ? std::max<qsizetype>(from, -1)
                                              : call.text(0).lastIndexOf(sought, from));
}

/// Qt's startsWith tells a null text from an empty one.
bool beginsWith(QStringView text, QStringView prefix)
{
    return text.left(prefix.size()) == prefix;
}

Answer startsWithAt(const Call& call)
{
    const int offset = call.integer(2);
    return offset >= 0 && offset <= call.text(0).size()
           && beginsWith(QStringView(call.text(0)).sliced(offset), call.text(1));
}

std::int32_t javaOrder(const QString& left, const QString& right)
{
    const auto [a, b] = std::ranges::mismatch(left, right);
    return a == left.end() || b == right.end() ? toInt(left.size() - right.size())
                                               : a->unicode() - b->unicode();
}

Answer hashCode(const Call& call)
{
    std::uint32_t hash = 0;
    for (const QChar character : call.text(0))
        hash = hash * 31 + character.unicode();
    return static_cast<std::int32_t>(hash);
}

Answer repeat(const Call& call)
{
    if (call.integer(1) < 0)
        return fail(Tr::tr("A text cannot be repeated %1 times").arg(call.integer(1)));
    if (!fitsTextLimit(qint64{call.text(0).size()} * call.integer(1)))
        return textTooLong();
    return call.text(0).repeated(call.integer(1));
}

Answer replaceLiterally(const Call& call)
{
    const QStringView text = call.text(0);
    const QString before = toText(call.values[1]);
    const QString after = toText(call.values[2]);
    QString result;
    qsizetype copied = 0;
    const qsizetype stride = std::max<qsizetype>(before.size(), 1);
    for (qsizetype found = before.isEmpty() ? 0 : text.indexOf(before); found >= 0;
         found = text.indexOf(before, found + stride)) {
        result.append(text.sliced(copied, found - copied)).append(after);
        copied = found + before.size();
        if (!fitsTextLimit(result.size()))
            return textTooLong();
    }
    return result.append(text.sliced(copied));
}

template <Occurrences Which>
Answer replacePattern(const Call& call)
{
    return toAnswer(call.pattern->replace(call.text(0), call.text(2), Which, call.scope.budget()));
}

Answer splitAtPattern(const Call& call)
{
    const int limit = call.values.size() > 2 ? call.integer(2) : 0;
    return toAnswer(call.pattern->split(call.text(0), limit, call.scope.budget()));
}

/// Java's white space leaves out the spaces that do not break.
bool isJavaSpace(QChar character)
{
    return (character.isSpace() && !QStringView(u"\x85\xA0\x2007\x202F").contains(character))
           || (character >= u'\x1C' && character <= u'\x1F');
}

QStringView stripLeading(QStringView text)
{
    return text.sliced(std::ranges::find_if_not(text, isJavaSpace) - text.begin());
}

QStringView stripTrailing(QStringView text)
{
    while (!text.isEmpty() && isJavaSpace(text.back()))
        text.chop(1);
    return text;
}

#define HEXLENS_METHOD(formula) [](const Call& call) -> Answer { return formula; }

constexpr auto stringMethodTable = std::to_array<Builtin>({
    {u".contains", "ss", HEXLENS_METHOD(call.text(0).contains(call.text(1)))},
    {u".length", "s", HEXLENS_METHOD(toInt(call.text(0).size()))},
    {u".isEmpty", "s", HEXLENS_METHOD(call.text(0).isEmpty())},
    {u".isBlank", "s", HEXLENS_METHOD(stripLeading(call.text(0)).isEmpty())},
    {u".equals", "aa", HEXLENS_METHOD(call.values[0] == call.values[1])},
    {u".equalsIgnoreCase", "ss",
     HEXLENS_METHOD(call.text(0).compare(call.text(1), Qt::CaseInsensitive) == 0)},
    {u".compareTo", "ss", HEXLENS_METHOD(javaOrder(call.text(0), call.text(1)))},
    {u".compareToIgnoreCase", "ss",
     HEXLENS_METHOD(javaOrder(call.text(0).toLower(), call.text(1).toLower()))},
    {u".startsWith", "ss", HEXLENS_METHOD(beginsWith(call.text(0), call.text(1)))},
    {u".startsWith", "ssi", startsWithAt},
    {u".endsWith", "ss",
     HEXLENS_METHOD(QStringView(call.text(0)).right(call.text(1).size()) == call.text(1))},
    {u".indexOf", "sc", indexOf},
    {u".indexOf", "sci", indexOf},
    {u".lastIndexOf", "sc", lastIndexOf},
    {u".lastIndexOf", "sci", lastIndexOf},
    {u".charAt", "si", charAt},
    {u".substring", "si", substring},
    {u".substring", "sii", substring},
    {u".concat", "ss", HEXLENS_METHOD(call.text(0) + call.text(1))},
    {u".repeat", "si", repeat},
    {u".replace", "scc", replaceLiterally},
    {u".replaceAll", "sps", replacePattern<Occurrences::All>},
    {u".replaceFirst", "sps", replacePattern<Occurrences::First>},
    {u".matches", "sw", HEXLENS_METHOD(toAnswer(call.pattern->matches(call.text(0), call.scope.budget())))},
    {u".split", "sp", splitAtPattern},
    {u".split", "spi", splitAtPattern},
    {u".toLowerCase", "s", HEXLENS_METHOD(call.text(0).toLower())},
    {u".toUpperCase", "s", HEXLENS_METHOD(call.text(0).toUpper())},
    {u".trim", "s", HEXLENS_METHOD(java::trim(call.text(0)).toString())},
    {u".strip", "s", HEXLENS_METHOD(stripLeading(stripTrailing(call.text(0))).toString())},
    {u".stripLeading", "s", HEXLENS_METHOD(stripLeading(call.text(0)).toString())},
    {u".stripTrailing", "s", HEXLENS_METHOD(stripTrailing(call.text(0)).toString())},
    {u".hashCode", "s", hashCode},
    {u".toString", "a", HEXLENS_METHOD(toText(call.values[0]))},
    // In `String.format(…)` VASSAL takes String for a property, and Java ignores a static method's receiver.
    {u".format", "ss*", HEXLENS_METHOD(toAnswer(formatString(call.text(1), call.values.subspan(2))))},
});

#undef HEXLENS_METHOD

} // namespace

std::span<const Builtin> stringMethods()
{
    return stringMethodTable;
}

} // namespace hexlens::expr
