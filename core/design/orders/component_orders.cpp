#include "core/base/near_matches.h"
#include "core/codec/sequence.h"
#include "core/design/orders/editing.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

Result<void> checkMakesSense(const Element& element, const QString& attribute, const QString& value)
{
    static const QRegularExpression corners(uR"(^(?:-?\d{1,7},-?\d{1,7};){2,}-?\d{1,7},-?\d{1,7}$)"_s);
    if (attribute == "VassalVersion"_L1 || attribute == "nextPieceSlotId"_L1)
        return fail(Tr::tr("It is not for a designer to set."));
    if (element.is("Zone") && attribute == "path"_L1 && !value.contains(corners))
        return fail(Tr::tr("A zone needs at least three corners, as in 0,0;90,0;0,90."));
    const bool isSize = isGrid(element)
                            ? attribute == "dx"_L1 || attribute == "dy"_L1
                            : element.is("Board") && (attribute == "width"_L1 || attribute == "height"_L1);
    if ((isSize || attribute == "nDice"_L1 || attribute == "nSides"_L1) && value.toDouble() < 1)
        return fail(Tr::tr("It must be at least 1."));
    const bool isName =
        attribute == nameAttributeOf(element)
        && (element.has("mapName") || element.has("VassalVersion") || element.is("PrototypeDefinition"));
    return isName && value.trimmed().isEmpty() ? fail(Tr::tr("The new name is empty.")) : Result<void>();
}

/// Empty where the value is the present one.
Result<std::optional<Element::Attribute>> attributeToSet(const Element& element, const QString& name,
                                                         const QJsonValue& typed)
{
    const Result<FormField> field = findField(formOf(element), name);
    TRY(field);
    const Result<QString> value = field->accept(typed);
    if (value && *value == field->value)
        return std::nullopt;
    const Result<void> sense = value ? checkMakesSense(element, field->name, *value) : fail(value.error());
    if (!sense)
        return fail(sense.error().in(field->name));
    return Element::Attribute{field->name, *value};
}

void setInComponent(Component& component, const Element::Attribute& attribute)
{
    const auto& [name, value] = attribute;
    if (component.own.is("PlayerRoster") && name == "sides"_L1) {
        component.children.removeIf([](const Component& child) { return child.own.is("entry"); });
        for (const QString& side : splitList(value))
            component.children.append(Component{{u"entry"_s, {}, side.trimmed()}});
    } else if (isPieceSlot(component.own) && name == "entryName"_L1) {
        setPieceName(component, value);
    } else if (value.isEmpty()
               && (name == "owningBoard"_L1 || name == "useBoards"_L1 || name == "image"_L1)) {
        // To VASSAL an empty name is a name.
        component.own.attributes.removeIf(
            [&](const Element::Attribute& one) { return one.name == attribute.name; });
    } else {
        component.set(name, value);
    }
}

/// For a component that is not yet in the module.
Result<void> setAll(Component& component, const QJsonObject& values)
{
    for (const QString& name : values.keys()) {
        if (isPieceSlot(component.own) && name == "image"_L1) {
            Definition definition = Definition::parse(component.own.text).value_or(Definition::plain());
            TRY(checkFitsXml(values[name].toString()));
            definition.basic() = Definition::plain(definition.basicName(), values[name].toString()).basic();
            component.own.text = definition.text();
            continue;
        }
        const auto attribute = attributeToSet(component.toElement(), name, values[name]);
        TRY(attribute);
        if (const std::optional<Element::Attribute>& changed = *attribute)
            setInComponent(component, *changed);
    }
    return {};
}

qsizetype definitionsOf(const Design& design, const WantedName& wanted)
{
    QSet<const Element*> definers;
    for (const Use& use : usesOf(design, wanted, false)) {
        if (use.mention.role == Mention::Role::Defines)
            definers.insert(use.element);
    }
    return definers.size();
}

/// Its uses follow, unless others have the name too. Within its map, a board's always do.
Result<void> renameComponent(Editing& editing, const Element& element, const Element::Attribute& name)
{
    const Design& design = editing.before;
    const std::optional<WantedName> wanted = nameDefinedBy(design, element);
    const bool definesIt = wanted && wanted->name() == element.value(name.name.toLatin1().constData());
    const bool joinsOthers =
        definesIt && wanted->kind() == NameKind::Board && design.names().defines(NameKind::Board, name.value);
    if (definesIt && definitionsOf(design, *wanted) == 1 && !joinsOthers) {
        TRY(editing.renameEverywhere(*wanted, name.value));
    } else if (const Element* map = design.tree().around(element, MapDefinition::isMap);
               definesIt && element.is("Board") && map != nullptr) {
        NameVisitor visitor([&](const Mention& mention) {
            return mention.role == Mention::Role::Needs ? wanted->respelt(mention, name.value) : std::nullopt;
        });
        for (const Element* inside : map->descendants()) {
            if (inside->addition == 0)
                editing.draft.edit(design.idOf(*inside)).own = visitor.attributes(*inside);
        }
    }
    setInComponent(editing.draft.edit(editing.changed.emplaceBack(design.idOf(element))), name);
    return {};
}

/// The name, or that with the first number after it that makes it new.
QString unusedName(const Design& design, const Element& parent, const Element& like, const QString& name)
{
    const std::optional<WantedName> defined = isPieceSlot(like) ? std::nullopt : nameDefinedBy(design, like);
    const auto isUsed = [&](const QString& one) {
        return (defined && design.names().defines(defined->kind(), one))
               || std::ranges::count(parent.children, one, nameOfComponent) > 0;
    };
    QString unused = name;
    for (int number = 2; !name.isEmpty() && isUsed(unused); ++number)
        unused = u"%1 %2"_s.arg(name, QString::number(number));
    return unused;
}

/// Without a name, it keeps its own if that is free.
Result<void> giveName(const Design& design, const Element& parent, Component& component, const QString& name)
{
    TRY(checkFitsXml(name));
    const QString attribute = nameAttributeOf(component.own);
    if (attribute.isEmpty())
        return name.isEmpty() ? Result<void>() : fail(Tr::tr("This kind of component has no name."));
    const std::optional<WantedName> defined = nameDefinedBy(design, component.own);
    const bool mustBeNew =
        defined && (defined->kind() == NameKind::Map || defined->kind() == NameKind::Prototype);
    if (mustBeNew && design.names().defines(defined->kind(), name))
        return fail(Tr::tr("The name \"%1\" is taken.").arg(name));
    const QString old = nameOfComponent(component.own);
    if (const QString given = name.isEmpty() ? unusedName(design, parent, component.own, old) : name;
        given != old)
        setInComponent(component, {attribute, given});
    return {};
}

std::optional<qsizetype> positionIn(JsonFields& fields)
{
    const int at = fields.wholeNumber("at");
    if (at < 0)
        fields.refuse(u"at"_s, Tr::tr("\"at\" counts from 0."));
    return fields.has("at") ? std::optional<qsizetype>(at) : std::nullopt;
}

/// Where a component that is moved or copied goes.
Result<const Element*> newParentOf(Editing& editing, const Element& element, const QString& to)
{
    const ComponentTree& tree = editing.before.tree();
    const Element* present = tree.parentOf(element);
    if (present == nullptr)
        return fail(Tr::tr("This cannot be done to the module itself."));
    Result<const Element*> named = to.isEmpty() ? present : tree.find(to);
    if (!named || *named == present
        || (isPieceSlot(element) && canHold(tree, **named, *kindOf({u"VASSAL.build.widget.CardSlot"_s}))))
        return named;
    const ComponentKind* kind = kindOf(isPieceSlot(element) ? Element{u"VASSAL.build.widget.PieceSlot"_s}
                                                            : Element{element.className});
    if (kind == nullptr)
        return fail(Tr::tr("It is not known where else this kind of component may go."));
    return editing.parentFor(*kind, to);
}

/// VASSAL supplies the containers that a module lacks, and so does this.
const ComponentKind* missingContainerOf(const Editing& editing, const ComponentKind& kind, const QString& to)
{
    const QString name = QString::fromLatin1(kind.parents);
    const Result<const ComponentKind*> container = findKind(name, editing.before.tree(), nullptr);
    if (!container || (!(*container)->isSingle() && name != "ZonedGrid"_L1 && name != "RegionGrid"_L1))
        return nullptr;
    const Result<const Element*> holder = editing.parentFor(**container, to);
    return holder && (*holder)->member(kind.parents) == nullptr ? *container : nullptr;
}

Result<void> renameByKind(Editing& editing, NameKind kind, const QString& name, const QString& newName)
{
    const WantedName wanted(editing.before, kind, name);
    const bool isFile = kind == NameKind::Image && editing.before.module()->assets().imageEntry(name);
    if (!isFile && usesOf(editing.before, wanted, false).isEmpty())
        return fail(Tr::tr("The module has nothing of that name. %1: \"%2\".").arg(kindTitle(kind), name)
                    + didYouMean(name, editing.before.names().definedNames(kind)));
    if (isFile)
        editing.rest.changed.append({"images/"_L1 + newName});
    return editing.renameEverywhere(wanted, newName);
}

} // namespace

Result<void> design_order::setAttributes(Editing& editing, const Element& element, const QJsonObject& values)
{
    QList<Element::Attribute> changes;
    for (const QString& name : values.keys()) {
        if (isPieceSlot(element) && name == "gpid"_L1) {
            if (values[name] != "new"_L1)
                return fail(Tr::tr(
                    "A gpid can only be set to \"new\", since old pieces would turn into its new owner."));
            editing.setAttribute(element, name, editing.newGpid());
            continue;
        }
        const auto attribute = attributeToSet(element, name, values[name]);
        if (!attribute)
            return findField(formOf(element), name) ? fail(attribute.error())
                                                    : editing.skip(element, attribute.error());
        if (const std::optional<Element::Attribute>& changed = *attribute)
            changes.append(*changed);
    }
    // A new name comes first, since following it writes whole components anew.
    const auto isName = [&](const Element::Attribute& one) {
        return !isPieceSlot(element)
               && (one.name == nameAttributeOf(element)
                   || (one.name == "property"_L1 && element.kind().endsWith("TurnLevel"_L1)));
    };
    std::ranges::stable_partition(changes, isName);
    for (const Element::Attribute& change : std::as_const(changes)) {
        if (isName(change) && editing.changed.isEmpty()) {
            TRY(renameComponent(editing, element, change));
            continue;
        }
        const ComponentId id = editing.changed.emplaceBack(editing.before.idOf(element));
        setInComponent(editing.draft.edit(id), change);
        for (qsizetype i = 0; change.name == "sides"_L1 && i < editing.draft.at(id).children.size(); ++i)
            editing.draft.insert(id, editing.draft.edit(id).children.takeAt(i), i); // new ones need ids
    }
    return {};
}

Result<void> design_order::add(Editing& editing)
{
    JsonFields& fields = editing.fields;
    fields.require({"kind"});
    const QString to = fields.text("to");
    const QString name = fields.text("name");
    const std::optional<qsizetype> at = positionIn(fields);
    const QJsonObject values = fields.object("fields");
    const QString kindText = fields.text("kind");
    TRY(fields.check());
    const ComponentTree& tree = editing.before.tree();
    const Result<const Element*> named = to.isEmpty() ? &tree.root() : tree.find(to);
    TRY(named);
    Result<const ComponentKind*> kind = findKind(kindText, tree, *named);
    TRY(kind);
    if ((*kind)->name() == "PieceSlot"_L1 && (*named)->is("DrawPile"))
        kind = findKind(u"CardSlot"_s, tree, *named);
    const ComponentKind* container =
        canHold(tree, **named, **kind) ? nullptr : missingContainerOf(editing, **kind, to);
    const Result<const Element*> parent = editing.parentFor(container ? *container : **kind, to);
    TRY(parent);

    const Component plain = newComponent((*kind)->name());
    Component component = newComponent(
        (*kind)->name(),
        name.isEmpty() ? unusedName(editing.before, **parent, plain.own, nameOfComponent(plain.own)) : name);
    if (!name.isEmpty())
        TRY(giveName(editing.before, **parent, component, name));
    TRY(setAll(component, values));
    if (container == nullptr) {
        TRY(editing.addTo(**parent, component, at));
        return {};
    }
    const Result<ComponentId> holder = editing.addTo(**parent, newComponent(container->name()));
    TRY(holder);
    editing.added.prepend(editing.draft.insert(*holder, component));
    return {};
}

Result<void> design_order::clone(Editing& editing)
{
    const QString to = editing.fields.text("to");
    const QString name = editing.fields.text("name");
    const std::optional<qsizetype> at = positionIn(editing.fields);
    const QJsonObject values = editing.fields.object("fields");
    return editing.forEachTarget([&](const Element& element) -> Result<void> {
        const Result<const Element*> parent = newParentOf(editing, element, to);
        TRY(parent);
        Component copy = editing.draft.copyOf(editing.before.idOf(element));
        if (!name.isEmpty() || !isPieceSlot(element)) // a game has many counters of one name
            TRY(giveName(editing.before, **parent, copy, name));
        TRY(setAll(copy, values));
        TRY(editing.addTo(**parent, copy, at));
        return {};
    });
}

Result<void> design_order::move(Editing& editing)
{
    const QString to = editing.fields.text("to");
    std::optional<qsizetype> at = positionIn(editing.fields);
    if (to.isEmpty() && !at)
        editing.fields.refuseAsMissing("to");
    return editing.forEachTarget([&](const Element& element) -> Result<void> {
        const Result<const Element*> parent = newParentOf(editing, element, to);
        TRY(parent);
        if (editing.before.tree().around(**parent, [&](const Element& one) { return &one == &element; })
            != nullptr)
            return fail(Tr::tr("A component cannot go inside itself."));
        TRY(editing.addTo(**parent, editing.draft.take(editing.before.idOf(element)), at));
        at = at ? std::optional(*at + 1) : std::nullopt;
        return {};
    });
}

Result<void> design_order::remove(Editing& editing)
{
    for (const auto& [key, kind] : {std::pair("image", NameKind::Image), {"file", NameKind::File}}) {
        if (const QString name = editing.fields.text(key); !name.isEmpty())
            return removeFile(editing, kind, name);
    }
    const ComponentTree& tree = editing.before.tree();
    QSet<const Element*> gone;
    TRY(editing.forEachTarget([&](const Element& element) -> Result<void> {
        if (&element == &tree.root())
            return fail(Tr::tr("This cannot be done to the module itself."));
        if (tree.around(element, [&](const Element& one) { return gone.contains(&one); }) == nullptr)
            editing.draft.take(editing.before.idOf(element));
        gone.insert(&element);
        editing.rest.removed.append({tree.addressOf(element)});
        return {};
    }));
    // A set-up's save goes with the last set-up that has it.
    QSet<QString> orphans;
    QSet<QString> kept;
    for (const Use& use : editing.before.names().where(
             [](const Mention& mention) { return mention.kind == NameKind::File; })) {
        const bool isGone =
            tree.around(*use.element, [&](const Element& one) { return gone.contains(&one); }) != nullptr;
        (isGone && use.element->is("PredefinedSetup") ? orphans : kept).insert(use.mention.name);
    }
    for (const QString& entry : orphans.subtract(kept))
        editing.draft.removeFile(entry);
    return {};
}

Result<void> design_order::rename(Editing& editing)
{
    JsonFields& fields = editing.fields;
    fields.require({"to"});
    const QString newName = fields.text("to").trimmed();
    using enum NameKind;
    for (const NameKind kind : {Prototype, Image, Map, Board, Zone, Region, Deck, Property, Key}) {
        const QByteArray key = kindWord(kind).toLatin1();
        if (const QString name = fields.text(key.constData()); !name.isEmpty()) {
            TRY(fields.check());
            return renameByKind(editing, kind, name, newName);
        }
    }
    const Result<const Element*> element = editing.oneTarget();
    TRY(element);
    const QString attribute = nameAttributeOf(**element);
    if (attribute.isEmpty())
        return fail(Tr::tr("This kind of component has no name."));
    TRY(checkFitsXml(newName));
    return renameComponent(editing, **element, {attribute, newName});
}

} // namespace hexlens
