#include "core/expr/lexer.h"

#include "core/base/java.h"

#include <algorithm>
#include <array>

namespace hexlens::expr {
namespace {

bool startsName(QChar character)
{
    return character.isLetter() || character == u'_' || character.category() == QChar::Symbol_Currency;
}

bool continuesName(QChar character)
{
    return startsName(character) || character.isDigit() || character.isMark();
}

/// The value of an ASCII digit in the radix, or -1.
int digitIn(int radix, QChar character)
{
    const int digit = toInt(QStringView(u"0123456789abcdef").indexOf(character.toLower()));
    return digit < radix ? digit : -1;
}

bool startsWithDigit(QStringView text, int radix = 10)
{
    return !text.isEmpty() && digitIn(radix, text.front()) >= 0;
}

/// BeanShell lets a literal wrap, and refuses only a digit that follows a negative value.
template <typename Integer>
std::optional<Value> integerLiteral(QStringView digits)
{
    int radix = digits.startsWith(u'0') ? 8 : 10;
    if (digits.startsWith(u"0x", Qt::CaseInsensitive) && digits.size() > 2) {
        radix = 16;
        digits = digits.sliced(2);
    }
    std::make_unsigned_t<Integer> bits = 0;
    for (const QChar character : digits) {
        const int digit = digitIn(radix, character);
        if (digit < 0 || static_cast<Integer>(bits) < 0)
            return std::nullopt;
        bits = bits * radix + digit;
    }
    return static_cast<Integer>(bits);
}

std::optional<Value> numberLiteral(QStringView text, bool isHex)
{
    const QChar suffix = text.back().toLower();
    if (suffix == u'l')
        return integerLiteral<std::int64_t>(text.chopped(1));
    if (isHex || std::ranges::all_of(text, [](QChar character) { return character.isDigit(); }))
        return integerLiteral<std::int32_t>(text);
    const auto real = java::parseDouble(text);
    if (!real)
        return std::nullopt;
    return suffix == u'f' ? Value(static_cast<float>(*real)) : Value(*real);
}

Result<Token> numberToken(QStringView rest)
{
    const bool isHex = rest.startsWith(u"0x", Qt::CaseInsensitive);
    qsizetype length = 1;
    for (; length < rest.size(); ++length) {
        const QChar next = rest[length];
        const bool signsExponent =
            !isHex && (next == u'+' || next == u'-') && rest[length - 1].toLower() == u'e';
        if (!next.isLetterOrNumber() && next != u'.' && !signsExponent)
            break;
    }
    const QStringView text = rest.first(length);
    if (auto value = numberLiteral(text, isHex))
        return Token{TokenKind::Literal, text, nullptr, std::move(*value)};
    return fail(Tr::tr("%1 is not a valid number").arg(text));
}

/// Removes from `rest` what follows a backslash, and gives the character that it stands for.
std::optional<QChar> takeEscape(QStringView& rest)
{
    if (const qsizetype index = QStringView(u"btnfr\"'\\").indexOf(rest.front()); index >= 0) {
        rest = rest.sliced(1);
        return QStringView(u"\b\t\n\f\r\"'\\")[index];
    }
    const bool isUnicode = rest.startsWith(u'u');
    const int radix = isUnicode ? 16 : 8;
    if (isUnicode)
        rest = rest.sliced(1);
    int code = 0;
    int digits = 0;
    for (; digits < (isUnicode ? 4 : 3) && startsWithDigit(rest, radix); ++digits) {
        code = code * radix + digitIn(radix, rest.front());
        rest = rest.sliced(1);
    }
    return digits >= (isUnicode ? 4 : 1) ? std::optional(QChar(code)) : std::nullopt;
}

Result<Token> quotedToken(QStringView source)
{
    const QChar quote = source.front();
    const auto endsRun = [quote](QChar next) {
        return next == quote || next == u'\\' || next == u'\n' || next == u'\r';
    };
    QStringView rest = source.sliced(1);
    QString content;
    while (true) {
        const qsizetype run = std::ranges::find_if(rest, endsRun) - rest.begin();
        content += rest.first(run);
        rest = rest.sliced(run);
        if (!rest.startsWith(u'\\') || rest.size() < 2)
            break;
        const QStringView escape = rest.first(2);
        rest = rest.sliced(1);
        const auto character = takeEscape(rest);
        if (!character)
            return fail(Tr::tr("%1 is not a valid escape").arg(escape));
        content += *character;
    }
    if (!rest.startsWith(quote))
        return fail(Tr::tr("A closing %1 is missing").arg(quote));
    const QStringView text = source.chopped(rest.size() - 1);
    if (quote == u'"')
        return Token{TokenKind::Literal, text, nullptr, std::move(content)};
    if (content.size() != 1)
        return fail(Tr::tr("Single quotes must hold exactly one character"));
    return Token{TokenKind::Literal, text, nullptr, content.at(0).unicode()};
}

Token wordToken(QStringView rest)
{
    const QStringView word = rest.first(std::ranges::find_if_not(rest, continuesName) - rest.begin());
    if (word == u"true" || word == u"false")
        return {TokenKind::Literal, word, nullptr, word.front() == u't'};
    return {TokenKind::Name, word};
}

Result<Token> firstToken(QStringView rest)
{
    const QChar first = rest.front();
    if (startsName(first))
        return wordToken(rest);
    if (first == u'"' || first == u'\'')
        return quotedToken(rest);
    if (startsWithDigit(first == u'.' ? rest.sliced(1) : rest))
        return numberToken(rest);
    if (rest.startsWith(u"++") || rest.startsWith(u"--"))
        return fail(Tr::tr("%1 is not supported").arg(rest.first(2)));
    if (const OperatorSpelling* spelling = operatorAtStart(rest))
        return Token{TokenKind::Operator, spelling->text, spelling};
    return Token{TokenKind::Punctuation, rest.first(1)};
}

} // namespace

bool Token::isKeyword() const
{
    static constexpr auto keywords =
        std::to_array<QStringView>({u"new", u"instanceof", u"if", u"else", u"for", u"while", u"do", u"switch",
                                    u"try", u"throw", u"return", u"class", u"import", u"void"});
    return std::ranges::find(keywords, text) != keywords.end();
}

Result<std::vector<Token>> tokenize(QStringView source)
{
    std::vector<Token> tokens;
    tokens.reserve(16);
    for (QStringView rest = java::trim(source); !rest.isEmpty(); rest = java::trim(rest)) {
        if (rest.startsWith(u"/*") || rest.startsWith(u"//")) {
            const QStringView closer = rest[1] == u'*' ? QStringView(u"*/") : QStringView(u"\n");
            const qsizetype end = rest.indexOf(closer, 2);
            if (end < 0)
                return fail(Tr::tr("A comment is not closed"));
            rest = rest.sliced(end + closer.size());
            continue;
        }
        auto token = firstToken(rest);
        TRY(token);
        rest = rest.sliced(token->text.size());
        tokens.push_back(std::move(*token));
    }
    tokens.emplace_back();
    return tokens;
}

bool isName(QStringView text)
{
    if (text.isEmpty() || !startsName(text.front()))
        return false;
    const Token word = wordToken(text);
    return word.kind == TokenKind::Name && word.text.size() == text.size();
}

} // namespace hexlens::expr
