#include "core/codec/save_file.h"
#include "core/codec/sequence.h"
#include "core/design/names/holdings.h"
#include "core/design/parts/definition.h"
#include "core/design/parts/form.h"
#include "core/piece/traits/basic.h"
#include "core/queries/key_names.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hexlens {
namespace {

/// Where the value lies after the first `mark`.
QString afterMark(const QString& text, QChar mark, const std::function<QString(const QString&)>& change)
{
    const qsizetype at = text.indexOf(mark) + 1;
    return text.first(at) + change(text.sliced(at));
}

/// Letters and digits are never escaped, so the longest run of them is in any text that holds the name.
QByteArray plainestPartOf(const QString& name)
{
    static const QRegularExpression others(uR"([^\p{L}\p{N}]+)"_s);
    return std::ranges::max(name.split(others), {}, &QString::size).toUtf8();
}

constexpr int deepestMarker = 20;

} // namespace

QString NameVisitor::eachOf(const QString& text, char delimiter, const Change& change)
{
    if (text.isEmpty())
        return text;
    const QStringList old = splitSequence(text, delimiter);
    QStringList items = old;
    for (qsizetype i = 0; i < items.size(); ++i)
        items[i] = change(old[i], i);
    return items == old ? text : joinSequence(items, delimiter);
}

QString NameVisitor::name(const QString& text, NameKind kind, Mention::Role role, bool isBare)
{
    if (text.isEmpty() || text == "null"_L1)
        return text;
    return m_visit({kind, role, text, m_outer + m_where, isBare}).value_or(text);
}

QString NameVisitor::key(const QString& text)
{
    const QString said = keyName(text);
    const QString wanted = name(said, NameKind::Key, Mention::Role::Reads);
    if (wanted == said)
        return text;
    const QString stored = storedKey(wanted).value_or(text);
    // A named key keeps its number, which means nothing.
    const bool staysNamed = !text.section(u',', 2).isEmpty() && !stored.section(u',', 2).isEmpty();
    return staysNamed ? text.section(u',', 0, 1) + u',' + stored.section(u',', 2) : stored;
}

QString NameVisitor::target(const QString& text)
{
    const QStringList all = splitSequence(text, '|');
    const QString by = all.value(1) == "true"_L1 ? all.value(2) : QString();
    const auto roleIf = [](bool isUsed) { return isUsed ? Mention::Role::Needs : Mention::Role::Reads; };
    return eachOf(text, '|', [&](const QString& item, qsizetype index) {
        switch (index) {
        case 3:
            return nameFormat(item, NameKind::Map,
                              roleIf(!by.isEmpty() && !by.startsWith("CUR"_L1) && by != "DECK"_L1));
        case 4: return nameFormat(item, NameKind::Board, Mention::Role::Reads);
        case 5: return nameFormat(item, NameKind::Zone, roleIf(by == "ZONE"_L1));
        case 6: return nameFormat(item, NameKind::Place, Mention::Role::Reads);
        case 9: return nameFormat(item, NameKind::Deck, roleIf(by == "DECK"_L1));
        case 11: return nameFormat(item, NameKind::Property, Mention::Role::Reads);
        case 12: {
            const NameKind kind = kindOfValue(QString(all[11]).remove(QRegularExpression(u"[{}\"]"_s)));
            return kind == NameKind::None ? format(item) : nameFormat(item, kind, Mention::Role::Reads);
        }
        case 14: return nameFormat(item, NameKind::Stem, Mention::Role::Reads);
        default: return format(item);
        }
    });
}

QString NameVisitor::changer(const QString& text)
{
    return eachOf(text, ',', [this](const QString& item, qsizetype index) {
        return index == 2 ? value(item, {Holding::Shape::Formats}) : format(item);
    });
}

QString NameVisitor::boards(const QString& text)
{
    constexpr auto picker = "BoardPicker"_L1;
    if (!text.section(u'\t', 0, 0).endsWith(picker))
        return text;
    return eachOf(text, '\t', [&](const QString& item, qsizetype index) -> QString {
        if (index == 0)
            return name(item.chopped(picker.size()), NameKind::Map, Mention::Role::Reads) + picker;
        return index % 3 != 1 ? item : eachOf(item, '/', [this](const QString& part, qsizetype at) {
            return at == 0 ? name(part, NameKind::Board, Mention::Role::Needs) : part;
        });
    });
}

QString NameVisitor::compound(const QString& text, Holding::Shape shape)
{
    using enum Holding::Shape;
    using enum Mention::Role;
    const auto eachPart = [&](char delimiter, const QList<Holding>& parts) {
        return eachOf(text, ',', [&](const QString& item, qsizetype) {
            return eachOf(item, delimiter,
                          [&](const QString& part, qsizetype at) { return value(part, parts.value(at)); });
        });
    };
    const Holding property{Name, NameKind::Property};
    switch (shape) {
    case Commands: return eachPart(':', {{}, {Key}, {Changer}});
    case Parameters: return eachPart(':', {property, {Format}});
    case SortRules: return eachPart('|', {property});
    case DeckCommands: return eachPart('|', {{}, {Key}, {Filter}, {Format}, {Format}, {}, {Target}});
    case Counts:
        return eachOf(text, ',', [this](const QString& item, qsizetype) {
            return afterMark(item, u':', [this](const QString& test) { return filter(test); });
        });
    case SheetEntries:
        return eachOf(text, '~', [this](const QString& item, qsizetype) -> QString {
            return item.left(1) + name(item.mid(1), NameKind::Property, Defines);
        });
    case MaskStyle: return text.startsWith(u'G') ? u'G' + name(text.sliced(1), NameKind::Image, Needs) : text;
    case OldLevel:
        return eachOf(text, ',', [this](const QString& item, qsizetype at) {
            return at == 0 ? name(item, NameKind::Image, Needs) : item;
        });
    case Outline: {
        static const QRegularExpression source(uR"((?:^n|,n|^dN | N )([^,]+?)(?=,|$| [MLQCZ] ))"_s);
        const QRegularExpressionMatch match = source.match(text);
        return match.hasMatch() ? QString(text).replace(match.capturedStart(1), match.capturedLength(1),
                                                        name(match.captured(1), NameKind::Image, Reads))
                                : text;
    }
    default: return text;
    }
}

QString NameVisitor::value(const QString& text, const Holding& holding)
{
    using enum Holding::Shape;
    const auto eachAs = [&](Holding::Shape shape) {
        return eachOf(text, ',', [&](const QString& item, qsizetype) {
            return value(item, {shape, holding.kind, holding.role});
        });
    };
    switch (text.isEmpty() ? Nothing : holding.shape) {
    case Nothing: return text;
    case Name:
        return holding.role == Mention::Role::MayMean && (text.contains(u'{') || text.contains(u'$'))
                   ? format(text)
                   : name(text, holding.kind, holding.role);
    case Names: return eachAs(Name);
    case NameFormat: return nameFormat(text, holding.kind, holding.role);
    case Format: return format(text);
    case Formats: return eachAs(Format);
    case Expression: return expression(text);
    case Filter: return filter(text);
    case Key: return key(text);
    case Keys: return text.contains(u',') ? eachAs(Key) : text;
    case Target: return target(text);
    case Changer: return changer(text);
    case Marker: {
        if (!text.startsWith("+/"_L1))
            return name(text, NameKind::SlotPath, Mention::Role::Needs);
        const QScopedValueRollback outer(m_outer, m_outer + m_where + u" ▸ "_s);
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        const QScopedValueRollback where(m_where);
        return m_depth < deepestMarker ? definition(text) : text;
    }
    default: return compound(text, holding.shape);
    }
}

void NameVisitor::trait(DefinedTrait& trait, bool isSaved)
{
    const TraitType::Pointer type = trait.parsed();
    if (!type->isKnown())
        return;
    const QString title = type->title() + u", "_s;
    for (const bool isState : {false, true}) {
        const bool isBasic = type->is(field::basicPiece);
        if (isState && isBasic && !isSaved) // a definition's place and gpid are left over from the editor
            break;
        const Fields fields = isState ? type->stateFields(trait.state.toUtf8()) : type->fields();
        QStringList values = fields.values();
        for (qsizetype i = 0; i < values.size(); ++i) {
            if (values[i].isEmpty())
                continue;
            const Field field = fields.layout().describe(i, values);
            const bool isStoredValue = isState && isBasic && field.name.startsWith("value"_L1);
            m_where = title + field.name;
            values[i] =
                value(values[i], isStoredValue ? Holding{Holding::Shape::Name, kindOfValue(values[i - 1])}
                                               : holdingOf(*type, field, isState));
        }
        if (values != fields.values())
            (trait.*(isState ? &DefinedTrait::setStateValues : &DefinedTrait::setTypeValues))(values);
    }
}

QString NameVisitor::chain(const QString& text, bool isSaved)
{
    Result<Definition> parsed = Definition::parse(text);
    if (!parsed)
        return text;
    for (DefinedTrait& one : parsed->traits)
        trait(one, isSaved);
    return parsed->text();
}

QString NameVisitor::definition(const QString& text)
{
    return chain(text, false);
}

Element NameVisitor::attributes(const Element& element)
{
    Element changed{element.className, element.attributes, element.text};
    for (qsizetype i = 0; i < element.attributes.size(); ++i) {
        const auto& [attribute, text] = element.attributes[i];
        if (text.isEmpty())
            continue;
        m_where = attribute;
        if (const QString next = value(text, holdingOf(element, attribute)); next != text)
            changed.attributes[i].value = next;
    }
    m_where.clear();
    if (element.is("setup"))
        changed.text = boards(element.text);
    else if (element.is("option") && element.value("name").endsWith("Icon"_L1))
        changed.text = name(element.text, NameKind::Image, Mention::Role::Reads);
    return changed;
}

QString NameVisitor::savedProperty(const QString& text)
{
    return eachOf(text, ';', [this](const QString& item, qsizetype index) {
        if (index == 3)
            return name(item, NameKind::Map, Mention::Role::Reads);
        if (index != 1)
            return item;
        constexpr std::array kinds{NameKind::Property, NameKind::Zone, NameKind::Board, NameKind::Map};
        QStringList path = item.split(u'\t');
        for (qsizetype i = 0; i < std::min<qsizetype>(path.size(), kinds.size()); ++i)
            path[i] = name(path[i], kinds.at(i), Mention::Role::Reads);
        return path.join(u'\t');
    });
}

QByteArray NameVisitor::save(const SaveFile& file, const QString& hint)
{
    const QByteArray plain = plainestPartOf(hint);
    return file.commands.withLeaves([&](const Slice& command) -> std::optional<QByteArray> {
        if (!command.view().contains(plain))
            return std::nullopt;
        const QString text = command.toString();
        m_where.clear();
        QString changed;
        if (text.startsWith("+/"_L1))
            changed = chain(text, true);
        else
            changed = text.startsWith("GlobalProperty\t"_L1) ? savedProperty(text) : boards(text);
        return changed == text ? std::nullopt : std::optional(changed.toUtf8());
    });
}

} // namespace hexlens
