#include "core/module/translation.h"

#include "core/module/properties_file.h"
#include "core/module/translation_keys.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexlens {
namespace {

using Bundle = QHash<QString, QString>;
using Topic = Glossary::Topic;

constexpr auto pieceKeyPrefix = "Piece."_L1;

/// The general file comes first, so that a country's own texts replace its.
QStringList fittingTranslations(const QStringList& offered, const QString& wanted)
{
    const QString language = wanted.section(u'_', 0, 0);
    QStringList fitting{language, wanted};
    fitting.removeIf([&](const QString& name) { return !offered.contains(name); });
    fitting.removeDuplicates();
    // VASSAL stops here, but Portugal's Portuguese serves a Brazilian better than none.
    for (const QString& name : offered) {
        if (fitting.isEmpty() && name.startsWith(language + u'_'))
            fitting.append(name);
    }
    return fitting;
}

/// The name by which VASSAL's keys know a component.
QString nameInKeys(const Element& element)
{
    if (element.is("ToolbarMenu"))
        return element.value("description");
    if (element.is("ChangePropertyButton") || element.is("SpecialDieFace"))
        return element.value("text");
    return element.kind().endsWith("TurnLevel"_L1) ? element.value("property") : element.componentName();
}

Topic topicOf(const Element& element, const QString& attribute)
{
    if (attribute == "mapName"_L1)
        return Topic::Map;
    const bool isPlace = element.is("Region") || element.is("Zone") || element.is("DrawPile");
    return attribute == "locationFormat"_L1 || (isPlace && attribute == "name"_L1) ? Topic::Place
                                                                                   : Topic::Component;
}

/// A format such as `$name$` is shared by components that have nothing else in common.
bool hasWords(QString text)
{
    static const QRegularExpression placeholder(uR"(\$\w+\$)"_s);
    return !text.remove(placeholder).trimmed().isEmpty();
}

void addList(Topic topic, const QStringList& originals, const QString& translated, Glossary& glossary)
{
    const QStringList items = translated.split(u',');
    for (qsizetype i = 0; i < originals.size() && originals.size() == items.size(); ++i)
        glossary.add(topic, originals[i], items[i].trimmed());
}

void addComponent(const Element& element, const QString& prefix, const Bundle& bundle, Glossary& glossary)
{
    for (const auto& [attribute, text] : element.attributes) {
        if (const auto found = bundle.constFind(prefix + attribute); found != bundle.cend() && hasWords(text))
            glossary.add(topicOf(element, attribute), text, *found);
    }
    if (element.is("DrawPile"))
        glossary.add(Topic::Piece, element.value("name"), bundle.value(prefix + "name"_L1));
    if (element.is("ListTurnLevel"))
        addList(Topic::Component, element.value("list").split(u','), bundle.value(prefix + "list"_L1),
                glossary);
    if (element.is("PlayerRoster")) {
        QStringList sides;
        for (const Element* side : element.members("entry"))
            sides.append(side->text);
        addList(Topic::Side, sides, bundle.value(prefix + "sides"_L1), glossary);
    }
    for (const Element* member : element.members())
        addComponent(*member, translationPrefixOf(*member, prefix), bundle, glossary);
}

Glossary glossaryOf(const Element& root, const Bundle& bundle)
{
    Glossary glossary;
    for (const auto& [key, text] : bundle.asKeyValueRange()) {
        if (key.startsWith(pieceKeyPrefix))
            glossary.add(Topic::Piece, key.sliced(pieceKeyPrefix.size()), text);
    }
    if (!bundle.isEmpty())
        addComponent(root, {}, bundle, glossary);
    return glossary;
}

} // namespace

QString translationPrefixOf(const Element& element, const QString& parentPrefix)
{
    if (element.kind().endsWith("BoardPicker"_L1) || element.is("GlobalProperties")
        || element.is("GlobalTranslatableMessages"))
        return parentPrefix;
    const QString name = nameInKeys(element);
    const QString end = element.is("BrowserHelpFile") ? QString() : u"."_s;
    return (parentPrefix.isEmpty() ? QString() : parentPrefix + u'.') + element.kind().toString()
           + (name.isEmpty() ? QString() : u'.' + name) + end;
}

QStringList translationsOf(const Element& root)
{
    QStringList names;
    for (const Element* languages : root.members("Language")) {
        for (const Element* translation : languages->members("Translation"))
            names.append(translation->value("locale").split(u',', Qt::SkipEmptyParts).join(u'_'));
    }
    names.removeDuplicates();
    return names;
}

Translation Translation::read(const ModuleSource& source, const QLocale& locale, Diagnostics& diagnostics)
{
    if (locale.language() == QLocale::C)
        return {.assets = source.assets};
    Bundle bundle;
    for (const QString& name : fittingTranslations(translationsOf(source.root), locale.name())) {
        if (const Result<QByteArray> bytes = source.assets.read(u"Module_%1.properties"_s.arg(name)))
            bundle.insert(parsePropertiesFile(*bytes));
        else
            diagnostics.warn(Problem::BadData,
                             Tr::tr("The module's translation is left out. %1").arg(bytes.error().message));
    }
    return {glossaryOf(source.root, bundle),
            source.assets.inLanguage(QLocale::languageToCode(locale.language()))};
}

} // namespace hexlens
