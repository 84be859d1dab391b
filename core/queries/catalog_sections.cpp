#include "core/queries/catalog_sections.h"

#include "core/base/json.h"
#include "core/module/module_windows.h"
#include "core/queries/inspection.h"
#include "core/queries/key_names.h"

#include <QJsonArray>

namespace hexlens {
namespace {

using Entries = std::vector<CatalogEntry>;

/// The attributes that are set, under the build file's own names.
QJsonObject attributeFacts(const Element& element)
{
    QJsonObject attributes;
    for (const Element::Attribute& attribute : element.attributes) {
        const bool isKey =
            attribute.name.endsWith("key"_L1, Qt::CaseInsensitive) && attribute.value.contains(u',');
        if (!attribute.value.isEmpty())
            attributes.insert(attribute.name, isKey ? keyName(attribute.value) : attribute.value);
    }
    return {{"kind"_L1, element.kind().toString()}, {"attributes"_L1, attributes}};
}

/// `DiceButton` as "dice button".
QString spelledOut(const QString& kind)
{
    QString words;
    for (const QChar character : kind) {
        if (character.isUpper() || (character.isDigit() && !words.isEmpty() && words.back().isLetter()))
            words += u' ';
        words += character == u'_' ? u' ' : character.toLower();
    }
    return words.trimmed();
}

class Sorter {
public:
    explicit Sorter(const Catalog& catalog)
        : m_catalog(&catalog), m_module(&catalog.view.module()), m_all(m_module->root().descendants())
    {
        for (qsizetype i = 0; i < catalog.pieces.size(); ++i)
            m_pieceOf.insert(catalog.pieces[i].slot, i);
    }

    std::vector<CatalogSection> sections()
    {
        return {{u"scenarios"_s, Tr::tr("Set-ups"), scenarios()},
                {u"palettes"_s, Tr::tr("Palettes"), trees({"PieceWindow"})},
                {u"at_start"_s, Tr::tr("At-start stacks"), onMaps("SetupStack")},
                {u"decks"_s, Tr::tr("Decks"), onMaps("DrawPile")},
                {u"prototypes"_s, Tr::tr("Prototypes"), prototypes()},
                {u"maps"_s, Tr::tr("Maps, boards and grids"), maps()},
                {u"sides"_s, Tr::tr("Sides"), sides()},
                {u"dice"_s, Tr::tr("Dice"),
                 trees({"DiceButton", "SpecialDiceButton", "RandomTextButton", "InternetDiceButton"})},
                {u"turn_tracks"_s, Tr::tr("Turn track"), trees({"TurnTracker"})},
                {u"properties"_s, Tr::tr("Global properties"), properties()},
                {u"key_commands"_s, Tr::tr("Key commands"),
                 trees({"GlobalKeyCommand", "MassKeyCommand", "StartupGlobalKeyCommand",
                        "DeckGlobalKeyCommand", "DoActionButton"})},
                {u"charts"_s, Tr::tr("Charts"), trees({"ChartWindow"})},
                {u"help"_s, Tr::tr("Help"),
                 trees({"HelpFile", "BrowserHelpFile", "BrowserPDFFile", "AboutScreen"})},
                {u"images"_s, Tr::tr("Images"), images()}};
    }

private:
    CatalogEntry pieceEntry(qsizetype index)
    {
        const CatalogPiece& source = m_catalog->pieces[index];
        const PieceInPlay piece(m_catalog->view.asSeen(m_evaluation),
                                m_catalog->view.entities()[source.handle]);
        QJsonArray traits;
        for (const TraitType::Pointer& trait : piece.piece().type->traits())
            traits.append(trait->prefix());
        return {.name = source.isPrototype() ? source.slot->value("name") : piece.name(),
                .facts = {{"kind"_L1, source.slot->kind().toString()},
                          {"gpid"_L1, source.slot->value("gpid")},
                          {"image"_L1, piece.piece().basicImage()},
                          {"traits"_L1, traits},
                          {"prototypes"_L1, QJsonArray::fromStringList(source.prototypes)},
                          {"markers"_L1, markersOf(piece)}},
                .piece = index};
    }

    static QString pageOf(const Element& element)
    {
        if (const std::optional<HelpEntry> help = HelpEntry::read(element);
            help && help->kind == HelpEntry::Kind::Page)
            return help->file;
        return element.is("HtmlChart") ? element.value("fileName") : QString();
    }

    static QString imageOf(const Element& element)
    {
        if (element.is("Chart") || element.is("AboutScreen"))
            return element.value("fileName");
        return element.value(element.is("SpecialDieFace") ? "icon" : "image");
    }

    CatalogEntry tree(const Element& element)
    {
        if (const auto piece = m_pieceOf.constFind(&element); piece != m_pieceOf.cend())
            return pieceEntry(*piece);
        CatalogEntry entry{.name = element.componentName(),
                           .facts = attributeFacts(element),
                           .image = imageOf(element),
                           .page = pageOf(element)};
        for (const char* other : {"text", "property"})
            entry.name = entry.name.isEmpty() ? element.value(other) : entry.name;
        for (const Element* member : element.members()) {
            if (!MapDefinition::isMap(*member) && (!isPieceSlot(*member) || m_pieceOf.contains(member)))
                entry.children.push_back(tree(*member));
        }
        if (entry.name.isEmpty())
            entry.name = element.is("SetupStack") && !entry.children.empty()
                             ? entry.children.back().name
                             : spelledOut(element.kind().toString());
        return entry;
    }

    Entries trees(std::initializer_list<const char*> kinds)
    {
        Entries entries;
        for (const Element* element : std::as_const(m_all)) {
            if (std::ranges::any_of(kinds, [&](const char* kind) { return element->is(kind); }))
                entries.push_back(tree(*element));
        }
        return entries;
    }

    Entries onMaps(const char* kind)
    {
        Entries entries;
        for (const MapDefinition& map : m_module->maps()) {
            for (const Element* element : map.element->members(kind))
                entries.emplace_back(tree(*element)).facts.insert("map"_L1, map.name);
        }
        return entries;
    }

    Entries maps()
    {
        Entries entries;
        for (const MapDefinition& map : m_module->maps()) {
            CatalogEntry& entry = entries.emplace_back(CatalogEntry{map.name, attributeFacts(*map.element)});
            for (const Element* board : map.boards())
                entry.children.push_back(tree(*board));
        }
        return entries;
    }

    Entries prototypes()
    {
        QHash<QString, QStringList> users;
        for (const CatalogPiece& piece : m_catalog->pieces) {
            for (const QString& prototype : piece.prototypes)
                users[prototype].append(piece.slot->componentName());
        }
        Entries entries;
        for (const Element* definition : m_module->prototypes().definitions()) {
            CatalogEntry& entry = entries.emplace_back(tree(*definition));
            entry.facts.insert("used_by"_L1, QJsonArray::fromStringList(users.value(entry.name)));
        }
        return entries;
    }

    Entries scenarios() const
    {
        Entries entries;
        for (const PredefinedSetup& setup : m_module->setups()) {
            const QString path = (setup.menu + QStringList{setup.name}).join(u'/');
            entries.push_back({.name = path, .facts = {{"file"_L1, textOrNull(setup.entry)}}, .setup = path});
        }
        return entries;
    }

    Entries sides() const
    {
        Entries entries;
        for (const QString& side : m_module->sides())
            entries.push_back({side});
        return entries;
    }

    Entries properties() const
    {
        Entries entries;
        for (qsizetype i = 0; i < m_module->properties().count(); ++i) {
            const auto index = static_cast<PropertyIndex>(i);
            if (const GlobalProperty& property = m_module->properties()[index];
                property.origin != GlobalProperty::Origin::Component)
                entries.push_back({m_module->propertyKey(index),
                                   {{"initial_value"_L1, property.initialValue},
                                    {"description"_L1, property.description}}});
        }
        return entries;
    }

    Entries images() const
    {
        const Assets& assets = m_module->assets();
        QHash<QString, QStringList> users;
        const auto note = [&](const QString& image, const QString& user) {
            if (const std::optional<QString> entry =
                    image.isEmpty() ? std::nullopt : assets.imageEntry(image))
                users[*entry].append(user);
        };
        for (const CatalogPiece& piece : m_catalog->pieces) {
            const Piece& built = m_catalog->view.entities()[piece.handle].piece;
            for (qsizetype i = 0; i < built.traitCount(); ++i) {
                if (!piece.origins[i].isEmpty())
                    continue;
                for (const QString& image : imagesOf(built.trait(i)))
                    note(image, piece.slot->componentName());
            }
        }
        for (const Element* element : m_all) {
            const QString name = element->componentName();
            const QString user = name.isEmpty() ? element->kind().toString() : name;
            for (const char* attribute : {"image", "icon", "fileName"})
                note(element->value(attribute), user);
        }

        Entries entries;
        for (const QString& entry : assets.entries()) {
            constexpr auto folder = "images/"_L1;
            QStringList usedBy = users.value(entry);
            usedBy.removeDuplicates();
            if (const QString name = entry.mid(folder.size()); entry.startsWith(folder))
                entries.push_back({.name = name,
                                   .facts = {{"used_by"_L1, QJsonArray::fromStringList(usedBy)}},
                                   .image = name});
        }
        return entries;
    }

    const Catalog* m_catalog;
    const Module* m_module;
    QList<const Element*> m_all;
    QHash<const Element*, qsizetype> m_pieceOf;
    Evaluation m_evaluation;
};

} // namespace

std::vector<CatalogSection> catalogSections(const Catalog& catalog)
{
    return Sorter(catalog).sections();
}

} // namespace hexlens
