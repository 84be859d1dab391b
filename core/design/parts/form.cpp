#include "core/design/parts/form.h"

#include "core/base/java.h"
#include "core/base/typed_text.h"
#include "core/codec/sequence.h"
#include "core/design/build_file.h"
#include "core/queries/key_names.h"

#include <QColor>
#include <QRegularExpression>

namespace hexlens {
namespace {

bool isStoredKey(const QString& text)
{
    static const QRegularExpression stored(uR"(^\d+,\d+(?:,.*)?$)"_s);
    return text.contains(stored);
}

std::optional<int> keyCodeOf(const QString& name)
{
    static const QHash<QString, int> codes = [] {
        constexpr int highest = 521;
        QHash<QString, int> all{{u"delete"_s, 127}, {u"escape"_s, 27}, {u"insert"_s, 155}, {u"return"_s, 10}};
        for (int code = 1; code <= highest; ++code)
            all.insert(keyName(u"%1,0"_s.arg(code)).toLower(), code);
        return all;
    }();
    const auto found = codes.constFind(name.toLower());
    return found == codes.cend() ? std::nullopt : std::optional(*found);
}

/// A named key that is called like a real one, such as "Delete", keeps its stored form.
QString typedKey(const QString& key)
{
    const QString name = keyName(key);
    const bool isNamed = !key.section(u',', 2).isEmpty();
    return isNamed && storedKey(name).value_or(QString()).section(u',', 2) != name ? key : name;
}

Result<QString> storedKeys(const QStringList& typed)
{
    QStringList keys;
    for (const QString& one : typed) {
        const Result<QString> key = storedKey(one);
        TRY(key);
        if (!key->isEmpty())
            keys.append(*key);
    }
    return joinSequence(keys, ',');
}

Result<QString> storedFlag(const QString& typed)
{
    const QString word = folded(typed);
    if (word == "true"_L1 || word == "yes"_L1 || word == u'1')
        return u"true"_s;
    if (word == "false"_L1 || word == "no"_L1 || word == u'0')
        return u"false"_s;
    return fail(Tr::tr("\"%1\" is neither true nor false.").arg(typed));
}

Result<QString> storedNumber(const QString& typed, FieldType type)
{
    if (type == FieldType::NumberOrBlank && (typed.trimmed().isEmpty() || typed == "null"_L1))
        return typed.trimmed();
    const std::optional<double> number = parseNumber(typed);
    if (number && type == FieldType::Real)
        return java::toString(*number);
    if (number && *number == java::truncate(*number))
        return QString::number(java::truncate(*number));
    return fail((type == FieldType::Real ? Tr::tr("\"%1\" is not a number.")
                                         : Tr::tr("\"%1\" is not a whole number."))
                    .arg(typed));
}

Result<QString> storedColour(const QString& typed)
{
    QString text = QString(typed).remove(u' ');
    const std::optional<Rgba> stated = Rgba::parse(text);
    const QColor colour =
        stated ? QColor(stated->red, stated->green, stated->blue, stated->alpha) : QColor::fromString(text);
    if (text.isEmpty())
        return text;
    if (!colour.isValid())
        return fail(Tr::tr("\"%1\" is not a colour such as 200,30,30 or #c81e1e.").arg(typed));
    const QString opaque = u"%1,%2,%3"_s.arg(colour.red()).arg(colour.green()).arg(colour.blue());
    return colour.alpha() == 255 ? opaque : opaque + u',' + QString::number(colour.alpha());
}

Result<QString> storedChoice(const QString& typed, const QList<FormField::Choice>& choices)
{
    QStringList values;
    for (const FormField::Choice& choice : choices) {
        if (values.emplaceBack(choice.value) == typed)
            return typed;
    }
    for (const FormField::Choice& choice : choices) {
        if (folded(choice.value) == folded(typed))
            return choice.value;
    }
    return fail(Tr::tr("\"%1\" is none of these: %2.").arg(typed, values.join("; "_L1)));
}

/// VASSAL's formulas can hold any Java, so only what is surely a slip is refused.
Result<QString> storedFormula(const QString& typed)
{
    static const QRegularExpression quoted(uR"("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)')"_s);
    const QString bare = typed.trimmed().remove(quoted);
    if (bare.startsWith(u'{')
        && (!bare.endsWith(u'}') || bare.contains(u'"') || bare.count(u'(') != bare.count(u')')))
        return fail(Tr::tr("In %1, a bracket or a quotation mark is not closed.").arg(typed));
    return typed;
}

QString textOfJson(const QJsonValue& json)
{
    return json.toVariant().toString();
}

} // namespace

Result<QString> storedKey(const QString& typed)
{
    static const QRegularExpression modifier(uR"(^(ctrl|strg|alt|shift|meta|cmd)\s*[+ -]\s*(?=.))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, int> bits{{u"shift"_s, 1}, {u"ctrl"_s, 2}, {u"strg"_s, 2},
                                          {u"meta"_s, 4},  {u"cmd"_s, 4},  {u"alt"_s, 8}};
    QString whole = typed.trimmed();
    if (whole.isEmpty() || isStoredKey(whole))
        return whole;
    QString rest = whole;
    int held = 0;
    for (QRegularExpressionMatch match = modifier.match(rest); match.hasMatch();
         match = modifier.match(rest)) {
        held |= bits.value(match.captured(1).toLower());
        rest = rest.sliced(match.capturedLength());
    }
    // Each modifier has an old bit and a new one, and VASSAL numbers named keys anew when it reads them.
    if (const std::optional<int> code = keyCodeOf(rest))
        return u"%1,%2"_s.arg(*code).arg(held + held * 64);
    if (held != 0 && whole.contains(u'+'))
        return fail(Tr::tr("\"%1\" is not a key.").arg(whole));
    return joinSequence(QStringList{u"57344"_s, u"0"_s, whole}, ',');
}

QString FormField::typedValue() const
{
    if (type == FieldType::Key)
        return typedKey(value);
    if (type != FieldType::KeyList)
        return value;
    QStringList keys = splitKeyList(value);
    for (QString& key : keys)
        key = typedKey(key).replace(u',', "\\,"_L1);
    return keys.join(", "_L1);
}

Result<QString> FormField::accept(const QJsonValue& typed) const
{
    const bool isList = type == FieldType::List || type == FieldType::ImageList || type == FieldType::KeyList;
    if (typed.isObject() || (typed.isArray() && !isList))
        return fail(Tr::tr("It takes one value."));
    QStringList items;
    for (const auto& item : typed.toArray())
        items.append(textOfJson(item));
    QString text = typed.isArray() ? joinSequence(items, ',') : textOfJson(typed);
    if (text == value || text == typedValue())
        return value;
    TRY(checkFitsXml(text));
    if (!choices.isEmpty())
        return storedChoice(text, choices);
    switch (type) {
    case FieldType::Number:
    case FieldType::NumberOrBlank:
    case FieldType::Real: return storedNumber(text, type);
    case FieldType::Flag: return storedFlag(text);
    case FieldType::Key: return storedKey(text);
    case FieldType::KeyList:
        return storedKeys(isStoredKey(text) && text.count(u',') == 1 ? QStringList{text} : splitList(text));
    case FieldType::Colour: return storedColour(text);
    case FieldType::Format:
    case FieldType::Filter: return storedFormula(text);
    case FieldType::Image: return text.trimmed();
    case FieldType::List:
    case FieldType::ImageList:
        // People type a space after a comma, and mean no space.
        return typed.isArray() ? text : QString(text).replace(QRegularExpression(uR"((?<!\\), +)"_s), u","_s);
    default: return text;
    }
}

Result<FormField> findField(const Form& form, const QString& name)
{
    QStringList names;
    for (const FormField& field : form) {
        if (names.emplaceBack(field.name) == name)
            return field;
    }
    for (const FormField& field : form) {
        if (field.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return field;
    }
    return fail(Tr::tr("There is no field \"%1\". The fields are: %2.").arg(name, names.join(", "_L1)));
}

} // namespace hexlens
