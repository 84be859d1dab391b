#include "core/base/java.h"
#include "core/design/orders/editing.h"
#include "core/design/parts/trait_form.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/data.h"

namespace hexlens {
namespace {

/// The traits that one of a definition's own stands for in a piece, outermost first.
std::vector<TraitType::Pointer> expansionOf(const Module& module, const DefinedTrait& trait)
{
    Definition alone = Definition::plain();
    alone.traits.prepend(trait);
    TraitPool pool(module.traits());
    Diagnostics toldElsewhere;
    const Result<ExpandedPiece> piece =
        module.prototypes().expand(PieceSlot{{}, {}, alone.text()}, pool, toldElsewhere);
    std::vector<TraitType::Pointer> traits =
        piece ? piece->piece.type->traits() : std::vector<TraitType::Pointer>(1);
    traits.pop_back();
    return traits;
}

/// How an order names a trait, or a place among the traits.
class TraitChoice {
public:
    TraitChoice(Editing& editing, const char* key)
        : m_module(editing.before.module().get()),
          m_text(editing.fields.text(key).trimmed()),
          m_countsOwn(editing.fields.flag("own"))
    {
    }

    bool isGiven() const { return !m_text.isEmpty(); }

    /// Among the definition's own traits. With `mayBeInPrototype`, a prototype's trait stands for that
    /// prototype.
    Result<qsizetype> in(const Definition& definition, bool mayBeInPrototype = false) const
    {
        const std::optional<int> index = java::parseInt(m_text);
        return index ? byIndex(definition, *index, mayBeInPrototype) : byName(definition);
    }

private:
    Result<qsizetype> byIndex(const Definition& definition, qsizetype index, bool mayBeInPrototype) const
    {
        qsizetype passed = 0;
        for (qsizetype own = 0; own < definition.traits.size() && index >= 0; ++own) {
            const DefinedTrait& trait = definition.traits[own];
            const bool isPrototype = !m_countsOwn && trait.prefix() == "prototype"_L1;
            if (isPrototype)
                passed += std::ssize(expansionOf(*m_module, trait));
            else
                passed += m_countsOwn || trait.prefix() != "cmt"_L1 ? 1 : 0;
            if (index < passed && isPrototype && !mayBeInPrototype)
                return fail(Tr::tr("Trait %1 comes from the prototype \"%2\". Change it there.")
                                .arg(index)
                                .arg(trait.name()));
            if (index < passed)
                return own;
        }
        return fail(
            Tr::tr("There is no trait %1. They are numbered from 0 to %2.").arg(index).arg(passed - 1));
    }

    Result<qsizetype> byName(const Definition& definition) const
    {
        QList<qsizetype> found;
        QStringList all;
        for (qsizetype own = 0; own < definition.traits.size(); ++own) {
            const DefinedTrait& trait = definition.traits[own];
            all.append(trait.name().isEmpty() ? trait.prefix() : trait.prefix() + u':' + trait.name());
            if (isCalled(trait, m_text))
                found.append(own);
        }
        if (found.size() == 1)
            return found.first();
        return fail((found.isEmpty() ? Tr::tr("It has no trait \"%1\" of its own. It has: %2.")
                                     : Tr::tr("It has several traits \"%1\". Give an index, or one of: %2."))
                        .arg(m_text, all.join(", "_L1)));
    }

    const Module* m_module;
    QString m_text;
    bool m_countsOwn;
};

/// `field` with `value`, and all of `fields`.
QJsonObject valuesToSet(JsonFields& fields)
{
    QJsonObject values = fields.object("fields");
    if (fields.has("field")) {
        if (!fields.has("value"))
            fields.refuseAsMissing("value");
        values.insert(fields.text("field"), fields.value("value"));
    }
    return values;
}

/// A marker may be named as a slot is anywhere else.
Result<QJsonValue> markerPath(const Design& design, const QJsonValue& value)
{
    QString text = value.toVariant().toString();
    if (text.isEmpty() || text == "null"_L1)
        return u"null"_s;
    if (text.startsWith("+/"_L1) || slotAt(design.tree().root(), text) != nullptr)
        return text;
    const Result<const Element*> slot = design.tree().findSlot(text);
    TRY(slot);
    QString path = design.tree().vassalPathOf(**slot);
    if (slotAt(design.tree().root(), path) != *slot)
        return fail(Tr::tr("VASSAL cannot tell %1 from an earlier piece of the same name.")
                        .arg(design.tree().addressOf(**slot)));
    return path;
}

/// A field can bring others with it, as a marker's name does its value, so those that are not there yet wait.
Result<void> setFields(const Design& design, DefinedTrait& trait, const QJsonObject& values)
{
    QStringList left = values.keys();
    std::ranges::stable_partition(
        left, [](const QString& name) { return name == "facings"_L1 || name.startsWith("name"_L1); });
    while (!left.isEmpty()) {
        const Form form = formOf(trait);
        const auto ready = std::ranges::find_if(
            left, [&](const QString& name) { return findField(form, name).has_value(); });
        const QString name = left.takeAt(ready == left.end() ? 0 : ready - left.begin());
        const Result<FormField> field = findField(form, name);
        TRY(field);
        const bool isMarker = field->name == "marker"_L1 && trait.parsed()->is(field::placeMarker);
        const Result<QJsonValue> typed = isMarker ? markerPath(design, values[name]) : values[name];
        const Result<QString> value = typed ? field->accept(*typed) : fail(typed.error());
        if (!value)
            return fail(value.error().in(field->name));
        setField(trait, field->name, *value);
    }
    return {};
}

using DefinitionWork = std::function<Result<void>(const Element&, Definition&)>;

Result<void> onDefinition(Editing& editing, const Element& element, const DefinitionWork& work)
{
    Result<Definition> definition = holdsPiece(element) ? Definition::parse(element.text)
                                                        : fail(Tr::tr("It is no piece and no prototype."));
    if (!definition)
        return editing.skip(element, definition.error());
    TRY(work(element, *definition));
    editing.store(element, *definition);
    return {};
}

Result<void> forEachDefinition(Editing& editing, const DefinitionWork& work)
{
    return editing.forEachTarget(
        [&](const Element& element) { return onDefinition(editing, element, work); });
}

bool setsOwnValue(DefinedTrait& trait, const QString& property, const QString& value)
{
    const TraitType::Pointer type = trait.parsed();
    const qsizetype index = type->is(field::marker) ? trait.typeValues().indexOf(property) : -1;
    const bool isDynamic = type->is(field::dynamicProperty) && trait.name() == property;
    if (index >= 0 || isDynamic)
        setField(trait, isDynamic ? u"value"_s : u"value%1"_s.arg(index + 1), value);
    return index >= 0 || isDynamic;
}

} // namespace

Result<void> setFirstValue(const Module& module, Definition& definition, const QString& property,
                           const QString& value, bool mayAdd)
{
    TRY(checkFitsXml(property + value));
    const auto cover = [&](qsizetype at) {
        DefinedTrait& marker = *definition.traits.insert(at, {u"mark;"_s});
        setField(marker, u"name1"_s, property);
        setField(marker, u"value1"_s, value);
        return Result<void>();
    };
    for (qsizetype own = 0; own + 1 < definition.traits.size(); ++own) {
        if (setsOwnValue(definition.traits[own], property, value))
            return {};
        for (const TraitType::Pointer& type : expansionOf(module, definition.traits[own])) {
            if (!type->propertyNames().contains(property))
                continue;
            if (type->is(field::marker))
                return cover(own);
            return fail(Tr::tr("\"%1\" is no marker here, but comes from this trait: %2.")
                            .arg(property, definition.traits[own].label()));
        }
    }
    return mayAdd ? cover(definition.traits.size() - 1)
                  : fail(Tr::tr("It has no property \"%1\".").arg(property));
}

Result<void> design_order::set(Editing& editing)
{
    const TraitChoice choice(editing, "trait");
    const QString property = editing.fields.text("property");
    const QString first = property.isEmpty() ? QString() : editing.fields.neededText("value");
    const bool mayAdd = editing.fields.flag("add");
    const QJsonObject values = valuesToSet(editing.fields);
    if (values.isEmpty() == property.isEmpty())
        editing.fields.refuse(
            {}, Tr::tr("Give \"field\" with \"value\", or \"fields\", or \"property\" with \"value\"."));
    editing.fields.has("value");
    if (!property.isEmpty())
        return forEachDefinition(
            editing, [&](const Element& element, Definition& definition) -> Result<void> {
                TRY(checkFitsXml(first));
                const Result<void> done =
                    setFirstValue(*editing.before.module(), definition, property, first, mayAdd);
                return done ? done : editing.skip(element, done.error());
            });
    if (choice.isGiven())
        return forEachDefinition(editing, [&](const Element& element, Definition& definition) {
            const Result<qsizetype> index = choice.in(definition);
            return index ? setFields(editing.before, definition.traits[*index], values)
                         : editing.skip(element, index.error());
        });
    return editing.forEachTarget([&](const Element& element) {
        const QStringList names = values.keys();
        if (!isPieceSlot(element)
            || (!names.contains("name"_L1, Qt::CaseInsensitive)
                && !names.contains("image"_L1, Qt::CaseInsensitive)))
            return setAttributes(editing, element, values);
        return onDefinition(editing, element, [&](const Element&, Definition& definition) {
            return setFields(editing.before, definition.basic(), values);
        });
    });
}

Result<void> design_order::addTrait(Editing& editing)
{
    editing.fields.require({"trait"});
    const QString kind = editing.fields.text("trait");
    const TraitChoice place(editing, "at");
    const QJsonObject values = valuesToSet(editing.fields);
    return forEachDefinition(editing, [&](const Element& element, Definition& definition) -> Result<void> {
        const QList<DefinedTrait> kinds = newTraits();
        const auto found =
            std::ranges::find_if(kinds, [&](const DefinedTrait& one) { return isCalled(one, kind); });
        if (found == kinds.end()) {
            QStringList prefixes;
            for (const DefinedTrait& one : kinds)
                prefixes.append(one.prefix());
            return fail(Tr::tr("There is no trait \"%1\" to add. These can be added: %2.")
                            .arg(kind, prefixes.join(", "_L1)));
        }
        DefinedTrait trait = *found;
        TRY(setFields(editing.before, trait, values));
        const Result<qsizetype> index = place.isGiven() ? place.in(definition, true) : 0;
        if (!index)
            return editing.skip(element, index.error());
        if (trait.parsed()->is(field::placeMarker))
            trait.setTypeValue(field::placeMarker.slot.spec, editing.newGpid());
        definition.traits.insert(*index, trait);
        return {};
    });
}

Result<void> design_order::deleteTrait(Editing& editing)
{
    editing.fields.require({"trait"});
    const TraitChoice choice(editing, "trait");
    return forEachDefinition(editing, [&](const Element& element, Definition& definition) -> Result<void> {
        const Result<qsizetype> index = choice.in(definition);
        if (!index)
            return editing.skip(element, index.error());
        if (*index == definition.traits.size() - 1)
            return fail(Tr::tr("The basic piece stays, and stays innermost."));
        definition.traits.removeAt(*index);
        return {};
    });
}

Result<void> design_order::moveTrait(Editing& editing)
{
    editing.fields.require({"trait", "to"});
    const TraitChoice choice(editing, "trait");
    const TraitChoice place(editing, "to");
    return forEachDefinition(editing, [&](const Element& element, Definition& definition) -> Result<void> {
        const Result<qsizetype> from = choice.in(definition);
        const Result<qsizetype> to = place.in(definition, true);
        if (!from || !to)
            return editing.skip(element, from ? to.error() : from.error());
        if (std::max(*from, *to) == definition.traits.size() - 1)
            return fail(Tr::tr("The basic piece stays, and stays innermost."));
        definition.traits.move(*from, *to);
        return {};
    });
}

} // namespace hexlens
