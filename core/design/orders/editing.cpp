#include "core/design/orders/editing.h"

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/basic.h"
#include "core/queries/catalog.h"
#include "core/queries/piece_list.h"

namespace hexlens {
namespace {

Result<const Element*> prototypeCalled(const Design& design, const QString& name)
{
    if (const Element* exact = design.module()->prototypes().find(name))
        return exact;
    QStringList names = design.names().definedNames(NameKind::Prototype);
    const QString hint = didYouMean(name, names);
    names.removeIf([&](const QString& other) { return folded(other) != folded(name); });
    if (names.size() != 1)
        return fail(Tr::tr("The module has no prototype \"%1\".").arg(name) + hint);
    return design.module()->prototypes().find(names.first());
}

} // namespace

Result<QList<const Element*>> Editing::slotsWhere(const QString& test) const
{
    const Result<PieceSearch> search = PieceSearch::parse(test);
    TRY(search);
    const Catalog catalog = Catalog::of(before.module());
    QList<const Element*> found;
    for (const CatalogPiece& piece : catalog.pieces) {
        Evaluation evaluation;
        if (!piece.isPrototype()
            && search->finds({catalog.view.asSeen(evaluation), catalog.view.entities()[piece.handle]}))
            found.append(piece.slot);
    }
    if (found.isEmpty())
        return fail(Tr::tr("No piece fits \"%1\".").arg(test));
    return found;
}

Result<QList<const Element*>> Editing::targets()
{
    constexpr std::array keys{"slot", "slots", "prototype", "component", "where"};
    const auto given = std::ranges::count_if(keys, [this](const char* key) { return fields.has(key); });
    const QStringList named =
        fields.texts("slot") + fields.texts("slots") + fields.texts("prototype") + fields.texts("component");
    const QString test = fields.text("where");
    TRY(fields.check());
    if (given != 1 || (named.isEmpty() && test.trimmed().isEmpty()))
        return fail(
            Tr::tr("Say what the order is for, with one of: slot, slots, prototype, component, where."));
    m_hasSeveral = fields.has("slots") || named.size() != 1;
    if (fields.has("where"))
        return slotsWhere(test);

    QList<const Element*> found;
    for (const QString& name : named) {
        const auto find = [&] {
            if (fields.has("prototype"))
                return prototypeCalled(before, name);
            return fields.has("component") ? before.tree().find(name) : before.tree().findSlot(name);
        };
        const Result<const Element*> element = find();
        TRY(element);
        if (!found.contains(*element))
            found.append(*element);
    }
    return found;
}

Result<const Element*> Editing::oneTarget()
{
    const Result<QList<const Element*>> all = targets();
    TRY(all);
    if (all->size() != 1)
        return fail(Tr::tr("This order is for one component at a time."));
    TRY(before.idToEdit(*all->first()));
    return all->first();
}

Result<void> Editing::forEachTarget(const std::function<Result<void>(const Element&)>& work)
{
    const Result<QList<const Element*>> all = targets();
    TRY(all);
    for (const Element* element : *all) {
        const Result<ComponentId> id = before.idToEdit(*element);
        if (const Result<void> done = id ? work(*element) : skip(*element, id.error()); !done)
            return fail(id ? done.error().in(before.tree().addressOf(*element)) : done.error());
    }
    if (rest.skipped.size() == all->size())
        return fail(Tr::tr("The order applies to none of its targets. %1: %2")
                        .arg(rest.skipped.first().component, rest.skipped.first().reason));
    return {};
}

Result<void> Editing::skip(const Element& element, const Error& reason)
{
    if (!m_hasSeveral)
        return fail(reason);
    rest.skipped.append({before.tree().addressOf(element), reason.message});
    return {};
}

void Editing::store(const Element& element, const Definition& definition)
{
    const ComponentId id = before.idOf(element);
    const QString text = definition.text();
    if (text == draft.at(id).own.text)
        return;
    const QString oldName =
        Definition::parse(draft.at(id).own.text).value_or(Definition::plain()).basicName();
    Component& component = draft.edit(changed.emplaceBack(id));
    component.own.text = text;
    if (!element.value("entryName").isEmpty() && definition.basicName() != oldName)
        component.set(u"entryName"_s, definition.basicName());
}

void Editing::setAttribute(const Element& element, const QString& attribute, const QString& value)
{
    draft.edit(changed.emplaceBack(before.idOf(element))).set(attribute, value);
}

Result<void> Editing::renameEverywhere(const WantedName& wanted, const QString& newName)
{
    const Result<Renamed> done = rename(before, draft, wanted, newName);
    TRY(done);
    changed += done->changed;
    for (const Use& use : done->unfollowed) {
        QString reason = Tr::tr("it may mean \"%1\"").arg(wanted.name());
        if (use.mention.role == Mention::Role::Computes)
            reason = Tr::tr("a formula works the name out");
        else if (use.element->addition != 0 || use.element->is("PredefinedSetup")
                 || use.element->is("Tutorial"))
            reason = Tr::tr("it is in an extension or a log");
        rest.unfollowed.append({before.describe(use), reason});
    }
    return {};
}

Result<const Element*> Editing::parentFor(const ComponentKind& kind, const QString& address) const
{
    const ComponentTree& tree = before.tree();
    Result<const Element*> named = address.isEmpty() ? &tree.root() : tree.find(address);
    if (!named || canHold(tree, **named, kind))
        return named;
    // The place may be said loosely, as a map is for its board.
    QList<const Element*> holders = (*named)->descendants();
    holders.removeIf([&](const Element* one) { return !canHold(tree, *one, kind); });
    if (const qsizetype lists =
            std::ranges::count_if(holders, [](const Element* one) { return one->is("ListWidget"); });
        lists == 1 && kind.name() == "PieceSlot"_L1)
        holders.removeIf([](const Element* one) { return !one->is("ListWidget"); });
    if (const Element* own = (*named)->member(kind.parents);
        holders.contains(own)) // as its `GlobalProperties`
        return own;
    const bool allInFirst = !holders.isEmpty() && std::ranges::all_of(holders, [&](const Element* one) {
        return tree.around(*one, [&](const Element& other) { return &other == holders.first(); }) != nullptr;
    });
    if (allInFirst)
        return holders.first();
    if (holders.isEmpty())
        return fail(
            Tr::tr("%1 cannot hold this kind of component: %2.").arg(tree.addressOf(**named), kind.name()));
    return fail(
        Tr::tr("Say with \"to\" where it goes, such as \"%1\".").arg(tree.addressOf(*holders.last())));
}

Result<ComponentId> Editing::addTo(const Element& parent, Component component, std::optional<qsizetype> index)
{
    const Result<ComponentId> parentId = before.idToEdit(parent);
    TRY(parentId);
    const ComponentKind* kind = kindOf(component.own);
    const auto isRival = [&](const Component& other) {
        if (isGrid(other.own) && isGrid(component.own))
            return true;
        return kind != nullptr && kind->isSingle() && other.own.className == component.own.className;
    };
    const QList<Component> siblings = draft.at(*parentId).children;
    if (const auto rival = std::ranges::find_if(siblings, isRival); rival != siblings.end()) {
        if (!component.own.is("ZonedGrid") || rival->own.is("ZonedGrid"))
            return fail(Tr::tr("%1 can have only one of these, and has it: %2.")
                            .arg(before.tree().addressOf(parent), rival->own.kind()));
        component.children.append(draft.take(rival->id)); // the board's grid goes on between the zones
    }
    fitSlotTo(component, *before.tree().around(
                             parent, [](const Element& one) { return !one.kind().endsWith("Folder"_L1); }));
    if (component.id != ComponentId::None)
        return changed.emplaceBack(draft.insert(*parentId, std::move(component), index));
    giveNewGpids(component);
    return added.emplaceBack(draft.insert(*parentId, std::move(component), index));
}

QString Editing::newGpid()
{
    int next = m_nextGpid.value_or(
        std::max(java::parseInt(draft.root().own.value("nextPieceSlotId")).value_or(0), 0));
    for (const QString& gpid : m_nextGpid ? QStringList() : before.names().definedNames(NameKind::Gpid))
        next = std::max(next,
                        std::min(java::parseInt(gpid).value_or(0), std::numeric_limits<int>::max() / 2) + 1);
    m_nextGpid = std::min(next, std::numeric_limits<int>::max() - 1) + 1;
    draft.edit(draft.root().id).set(u"nextPieceSlotId"_s, QString::number(m_nextGpid.value_or(0)));
    return QString::number(next);
}

void Editing::giveNewGpids(Component& component)
{
    if (isPieceSlot(component.own))
        component.set(u"gpid"_s, newGpid());
    if (Result<Definition> definition =
            holdsPiece(component.own) ? Definition::parse(component.own.text) : fail(QString())) {
        definition->setGpid(component.own.value("gpid"));
        for (DefinedTrait& trait : definition->traits) {
            if (trait.parsed()->is(field::placeMarker))
                trait.setTypeValue(field::placeMarker.slot.spec, newGpid());
        }
        component.own.text = definition->text();
    }
    for (Component& child : component.children)
        giveNewGpids(child);
}

EditReport Editing::report(const Design& after) const
{
    EditReport told;
    for (const auto& [ids, lines] : {std::pair(&changed, &told.changed), {&added, &told.added}}) {
        for (const ComponentId id : *ids) {
            if (const Element* element = after.element(id))
                lines->append({after.tree().addressOf(*element)});
        }
    }
    told.append(rest);
    return told;
}

void setPieceName(Component& slot, const QString& name)
{
    if (!slot.own.value("entryName").isEmpty())
        slot.set(u"entryName"_s, name);
    if (Result<Definition> definition = Definition::parse(slot.own.text);
        definition && definition->basic().parsed()->is(field::basicPiece)) {
        definition->basic().setTypeValue(field::basicPiece.name.spec, name);
        slot.own.text = definition->text();
    }
}

void fitSlotTo(Component& slot, const Element& parent)
{
    if (isPieceSlot(slot.own) && slot.own.is("CardSlot") != parent.is("DrawPile"))
        slot.own.className =
            parent.is("DrawPile") ? u"VASSAL.build.widget.CardSlot"_s : u"VASSAL.build.widget.PieceSlot"_s;
}

} // namespace hexlens
