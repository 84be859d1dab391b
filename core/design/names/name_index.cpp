#include "core/design/names/name_index.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

QString attributesKey(const Element& element)
{
    QString key = element.className;
    for (const auto& [name, value] : element.attributes)
        key.append(QChar::Null).append(name).append(u'=').append(value);
    return holdsPiece(element) ? key : key.append(QChar::Null).append(element.text);
}

using MentionCache = QHash<QString, QList<Mention>>;

QList<Mention> mentionsBy(const QString& key, MentionCache& cache, const MentionCache& earlier,
                          const std::function<void(NameVisitor&)>& walk)
{
    if (const auto known = cache.constFind(key); known != cache.cend())
        return *known;
    if (const auto known = earlier.constFind(key); known != earlier.cend())
        return *cache.insert(key, *known);
    QList<Mention> found;
    NameVisitor visitor([&](const Mention& mention) {
        found.append(mention);
        return std::nullopt;
    });
    walk(visitor);
    return *cache.insert(key, found);
}

} // namespace

NameIndex::NameIndex(const ComponentTree& tree, const NameIndex* earlier)
{
    const MentionCache none;
    for (const Element* element : tree.all()) {
        Found found{element,
                    mentionsBy(attributesKey(*element), m_byAttributes,
                               earlier ? earlier->m_byAttributes : none,
                               [&](NameVisitor& visitor) { visitor.attributes(*element); }),
                    {}};
        if (holdsPiece(*element))
            found.inText = mentionsBy(element->text, m_byText, earlier ? earlier->m_byText : none,
                                      [&](NameVisitor& visitor) { visitor.definition(element->text); });
        m_found.append(found);
    }
    forEach([this](const Element& element, const Mention& mention) {
        if (mention.role == Mention::Role::Defines)
            noteDefined(element, mention);
    });
}

void NameIndex::noteDefined(const Element& element, const Mention& mention)
{
    QSet<QString>& names = m_defined[mention.kind];
    if (names.contains(mention.name))
        return;
    names.insert(mention.name);
    for (const QString& ending : endingsOfProperties(mention.kind) + countEndingsOf(element))
        m_defined[NameKind::Property].insert(mention.name + ending);
    if (mention.kind == NameKind::Zone || mention.kind == NameKind::Region || mention.kind == NameKind::Deck)
        m_defined[NameKind::Place].insert(mention.name);
}

void NameIndex::forEach(const std::function<void(const Element&, const Mention&)>& take) const
{
    for (const Found& found : m_found) {
        for (const QList<Mention>* some : {&found.inAttributes, &found.inText}) {
            for (const Mention& mention : *some)
                take(*found.element, mention);
        }
    }
}

QList<Use> NameIndex::where(const std::function<bool(const Mention&)>& test) const
{
    QList<Use> uses;
    forEach([&](const Element& element, const Mention& mention) {
        if (test(mention))
            uses.append({&element, mention});
    });
    return uses;
}

bool NameIndex::defines(NameKind kind, const QString& name) const
{
    const auto names = m_defined.constFind(kind);
    return names != m_defined.cend() && names->contains(name);
}

QStringList NameIndex::definedNames(NameKind kind) const
{
    QStringList names = m_defined.value(kind).values();
    names.sort(Qt::CaseInsensitive);
    return names;
}

QStringList endingsOfProperties(NameKind kind)
{
    static const QStringList ofStems =
        u"_Level _Active _Image _Name _Facing _Degrees _AttachCount _result _total _keep _summary _value _command"_s
            .split(u' ');
    switch (kind) {
    case NameKind::Stem: return ofStems;
    case NameKind::Deck: return {u"_numPieces"_s};
    case NameKind::Map: return {u"_isVisible"_s};
    default: return {};
    }
}

QStringList countEndingsOf(const Element& deck)
{
    QStringList endings;
    for (const QString& count : splitList(deck.is("DrawPile") ? deck.value("countExpressions") : QString()))
        endings.append(u'_' + count.section(u':', 0, 0).trimmed());
    return endings;
}

QString kindWord(NameKind kind)
{
    // In the order of `NameKind`.
    static const QStringList words =
        u"text prototype image file map board zone region deck place property property slot key gpid slot"_s
            .split(u' ');
    return words[qToUnderlying(kind)];
}

QString kindTitle(NameKind kind)
{
    switch (kind) {
    case NameKind::None: return Tr::tr("Text");
    case NameKind::Prototype: return Tr::tr("Prototype");
    case NameKind::Image: return Tr::tr("Image");
    case NameKind::File: return Tr::tr("File");
    case NameKind::Map: return Tr::tr("Map");
    case NameKind::Board: return Tr::tr("Board");
    case NameKind::Zone: return Tr::tr("Zone");
    case NameKind::Region: return Tr::tr("Region");
    case NameKind::Deck: return Tr::tr("Deck");
    case NameKind::Place: return Tr::tr("Place");
    case NameKind::Property:
    case NameKind::Stem: return Tr::tr("Property");
    case NameKind::Key: return Tr::tr("Key");
    case NameKind::Piece:
    case NameKind::Gpid:
    case NameKind::SlotPath: return Tr::tr("Piece");
    }
    Q_UNREACHABLE();
}

} // namespace hexlens
