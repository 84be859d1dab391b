#include "core/design/parts/component_kinds.h"

#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/codec/sequence.h"
#include "core/design/parts/definition.h"
#include "core/module/map_definition.h"
#include "core/module/prototypes.h"

namespace hexlens {
namespace {

QString componentWord(const char* text)
{
    return QCoreApplication::translate("hexlens::Component", text);
}

/// A board's picture has its own size and colour.
bool isIdleAttribute(const Element& element, QLatin1StringView name)
{
    if (element.is("Board") && !element.value("image").isEmpty())
        return name == "width"_L1 || name == "height"_L1 || name == "color"_L1;
    return element.is("CounterDetailViewer") && name == "version"_L1;
}

bool isFolder(const Element& element)
{
    return element.className.startsWith("VASSAL.build.module.folder."_L1);
}

const ComponentKind* kindCalled(const QString& name)
{
    static const QHash<QString, const ComponentKind*> byName = [] {
        QHash<QString, const ComponentKind*> kinds;
        for (const ComponentKind& kind : componentKinds())
            kinds.insert(kind.name(), &kind);
        kinds.insert(u"BasicModule"_s, kinds.value(u"GameModule"_s));
        return kinds;
    }();
    return byName.value(name);
}

QList<const AttributeRow*> rowsOf(const ComponentKind* kind)
{
    QList<const AttributeRow*> rows;
    if (kind == nullptr)
        return rows;
    for (const std::span<const AttributeRow> some : {kind->attributes, kind->moreAttributes}) {
        for (const AttributeRow& row : some)
            rows.append(&row);
    }
    return rows;
}

/// For these, an empty text is not the same as none.
bool isLeftOutWhenEmpty(const AttributeRow& row)
{
    static const QStringList names =
        u"owningBoard location useBoards reshuffleTarget targetDeck file fileName pdfFile logfile image default"_s
            .split(u' ');
    return row.type == FieldType::Colour || names.contains(QLatin1StringView(row.name));
}

QList<Component> partsFor(const QString& kind, const QString& name)
{
    if (kind == "Map"_L1 || kind == "PrivateMap"_L1 || kind == "PlayerHand"_L1 || kind == "WidgetMap"_L1) {
        QList<Component> parts{newComponent(u"BoardPicker"_s),
                               newComponent(kind == "PlayerHand"_L1 ? u"HandMetrics"_s : u"StackMetrics"_s)};
        for (const QString& handler : mapHandlerClasses())
            parts.append(Component{{handler}});
        parts.removeIf(
            [&](const Component& part) { return kind == "PlayerHand"_L1 && part.own.is("StackExpander"); });
        parts += {newComponent(u"Zoomer"_s), newComponent(u"CounterDetailViewer"_s),
                  newComponent(u"GlobalProperties"_s)};
        return parts;
    }
    static const QHash<QString, QString> needed{{u"BoardPicker"_s, u"Board"_s},
                                                {u"HexGrid"_s, u"HexGridNumbering"_s},
                                                {u"SquareGrid"_s, u"SquareGridNumbering"_s},
                                                {u"MapWidget"_s, u"WidgetMap"_s},
                                                {u"PieceWindow"_s, u"TabWidget"_s},
                                                {u"TurnTracker"_s, u"CounterTurnLevel"_s}};
    return needed.contains(kind)
               ? QList{newComponent(needed.value(kind), kind == "MapWidget"_L1 ? name : QString())}
               : QList<Component>();
}

QList<FormField::Choice> attributeChoices(const AttributeRow& row)
{
    const QLatin1StringView name(row.name);
    if (name == "first"_L1)
        return {{u"H"_s, Tr::tr("Column")}, {u"V"_s, Tr::tr("Row")}};
    if (name == "hType"_L1 || name == "vType"_L1)
        return {{u"N"_s, Tr::tr("Numbers")}, {u"A"_s, Tr::tr("Letters")}};
    QList<FormField::Choice> choices;
    for (const QString& value : QString::fromLatin1(row.choices).split(u'|', Qt::SkipEmptyParts))
        choices.append({value});
    return choices;
}

} // namespace

QString ComponentKind::title() const
{
    return componentWord(plainTitle);
}

const AttributeRow* ComponentKind::attribute(const QString& wanted) const
{
    for (const std::span<const AttributeRow> some : {attributes, moreAttributes}) {
        const auto found = std::ranges::find(
            some, wanted, [](const AttributeRow& row) { return QLatin1StringView(row.name); });
        if (found != some.end())
            return &*found;
    }
    return nullptr;
}

bool ComponentKind::isSingle() const
{
    static const QStringList names =
        u"GlobalOptions BoardPicker StackMetrics GlobalProperties SelectionHighlighters "
        u"GlobalTranslatableMessages "
        "Language Documentation PlayerRoster PrototypesContainer ZonedGridHighlighter HexGridNumbering "
        "SquareGridNumbering Zoomer GlobalMap HighlightLastMoved LayeredPieceCollection NotesWindow ChessClockControl"_s
            .split(u' ');
    return names.contains(name());
}

const ComponentKind* kindOf(const Element& element)
{
    const ComponentKind* kind = kindCalled(element.kind().toString());
    return element.className.startsWith("VASSAL."_L1) ? kind : nullptr;
}

QString kindTitleOf(const Element& element)
{
    const ComponentKind* kind = kindOf(element);
    return kind ? kind->title() : element.kind().toString();
}

Result<const ComponentKind*> findKind(const QString& text, const ComponentTree& tree, const Element* parent)
{
    QStringList names;
    const ComponentKind* found = nullptr;
    for (const ComponentKind& kind : componentKinds()) {
        if (names.emplaceBack(kind.name()).compare(text.section(u'.', -1).trimmed(), Qt::CaseInsensitive)
            == 0)
            return &kind;
        const bool fits = parent != nullptr && canHold(tree, *parent, kind);
        if (folded(QString::fromLatin1(kind.plainTitle)) == folded(text) && (found == nullptr || fits))
            found = &kind;
    }
    if (found == nullptr)
        return fail(Tr::tr("There is no kind of component called \"%1\".").arg(text)
                    + didYouMean(text, names));
    return found;
}

bool isGrid(const Element& element)
{
    return element.is("HexGrid") || element.is("SquareGrid") || element.is("RegionGrid")
           || element.is("ZonedGrid");
}

bool canHold(const ComponentTree& tree, const Element& parent, const ComponentKind& kind)
{
    const Element& holder = *tree.around(parent, [](const Element& element) { return !isFolder(element); });
    QString holderKind = MapDefinition::isMap(holder) ? u"Map"_s : holder.kind().toString();
    if (&holder == &tree.root())
        holderKind = u"GameModule"_s;
    const QString name = kind.name();
    const bool isAmongCharts =
        tree.around(parent, [](const Element& element) { return element.is("ChartWindow"); }) != nullptr;
    const bool isChart = name.endsWith("Chart"_L1) || name == "MapWidget"_L1;
    if ((isChart && !isAmongCharts) || (name == "PieceSlot"_L1 && isAmongCharts && !holder.is("SetupStack"))
        || (holder.is("PredefinedSetup") && !holder.flag("isMenu")) || (isFolder(parent) && kind.isSingle()))
        return false;
    return QString::fromLatin1(kind.parents).split(u' ').contains(holderKind);
}

QStringList mapHandlerClasses()
{
    QStringList classes =
        u"ForwardToKeyBuffer Scroller ForwardToChatter MenuDisplayer MapCenterer StackExpander PieceMover KeyBufferer"_s
            .split(u' ');
    for (QString& name : classes)
        name.prepend("VASSAL.build.module.map."_L1);
    return classes;
}

Component newComponent(const QString& kind, const QString& name)
{
    const ComponentKind& known = *kindCalled(kind);
    const QString called = name.isEmpty() ? QString::fromLatin1(known.plainTitle) : name;
    Component component{{QString::fromLatin1(known.className)}, partsFor(kind, called)};
    static const QStringList captions =
        u"name text buttonText buttonName label tooltip threadName flareName"_s.split(u' ');
    for (const AttributeRow* row : rowsOf(&known)) {
        const QString attribute = QString::fromLatin1(row->name);
        const QString usual = QString::fromUtf8(row->usual);
        if (usual.startsWith(u'#') ? captions.contains(attribute)
                                   : !usual.isEmpty() || !isLeftOutWhenEmpty(*row))
            component.set(attribute, usual.startsWith(u'#') ? called : usual);
    }
    const bool goesUnnamed = name.isEmpty() && (kind == "TabWidget"_L1 || kind == "SetupStack"_L1);
    if (const QString attribute = nameAttributeOf(component.own); !attribute.isEmpty() && !goesUnnamed)
        component.set(attribute, called);

    if (holdsPiece(component.own))
        component.own.text = Definition::plain(isPieceSlot(component.own) ? called : QString()).text();
    if (kind == "Zone"_L1)
        component.set(u"path"_s, u"20,20;220,20;220,220;20,220"_s);
    if (kind == "PredefinedSetup"_L1)
        component.set(u"useFile"_s, u"false"_s);
    if (kind == "DiceButton"_L1)
        component.set(u"text"_s, called);
    if (kind == "Board"_L1)
        component.set(u"color"_s, u"255,255,255"_s);
    return component;
}

Form formOf(const Element& element)
{
    const ComponentKind* kind = kindOf(element);
    if (kind == nullptr && MapDefinition::isMap(element))
        kind = kindCalled(u"Map"_s);
    Form form;
    for (const AttributeRow* row : rowsOf(kind)) {
        const bool isOwnWording = row->usual[0] == '#';
        form.append({QString::fromLatin1(row->name), componentWord(row->title), row->type,
                     element.value(row->name, isOwnWording ? QString() : QString::fromUtf8(row->usual)),
                     attributeChoices(*row), isIdleAttribute(element, QLatin1StringView(row->name)),
                     isOwnWording && !element.has(row->name)});
    }
    if (kind != nullptr && element.is("PlayerRoster")) {
        QStringList sides;
        for (const Element* side : element.members("entry"))
            sides.append(side->text);
        std::ranges::find(form, "sides"_L1, &FormField::name)->value = joinSequence(sides, ',');
    }
    static const QStringList keptByVassal =
        u"VassalVersion nextPieceSlotId width height divider gpid vassalDoc fileType"_s.split(u' ');
    for (const auto& [name, value] : element.attributes) {
        if (kind == nullptr || kind->attribute(name) == nullptr)
            form.append(
                {name, name, FieldType::Text, value, {}, kind != nullptr && keptByVassal.contains(name)});
    }
    return form;
}

bool isUsualValue(const Element& element, const QString& attribute, const QString& value)
{
    const ComponentKind* kind = kindOf(element);
    const AttributeRow* row = kind ? kind->attribute(attribute) : nullptr;
    const QString usual = row ? QString::fromUtf8(row->usual) : QString();
    if (!usual.startsWith(u'#'))
        return value == usual;
    return usual.size() == 1 || usual.sliced(1).toInt() == qChecksum(value.toUtf8());
}

} // namespace hexlens
