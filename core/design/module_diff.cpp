#include "core/design/module_diff.h"

#include "core/base/json.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/trait_form.h"
#include "core/design/set_ups.h"
#include "core/piece/traits/decorations.h"
#include "core/session/settled_fields.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

/// VASSAL supplies these by itself, and its editor then writes them.
bool isSupplied(const Element& element)
{
    static const QStringList kinds =
        u"GlobalProperties GlobalTranslatableMessages Language KeyNamer Documentation PlayerRoster "
        u"PrototypesContainer "
        "Chatter StackMetrics HandMetrics SelectionHighlighters HighlightLastMoved Flare "
        "ZonedGridHighlighter "
        "GamePieceImageDefinitions ColorManager FontManager GamePieceLayoutsContainer"_s.split(u' ');
    return kinds.contains(element.kind()) && std::ranges::all_of(element.children, isSupplied)
           && std::ranges::all_of(element.attributes, [&](const Element::Attribute& one) {
                  return isUsualValue(element, one.name, one.value);
              });
}

QList<const Element*> ownChildrenOf(const Element& parent)
{
    QList<const Element*> children;
    for (const Element& child : parent.children) {
        if (child.addition == 0 && !(parent.is("PlayerRoster") && child.is("entry")))
            children.append(&child);
    }
    return children;
}

/// For each of `after`, the index of its partner in `before`, or -1. The tests are tried in turn.
template <typename Item>
QList<qsizetype> partnersBy(const QList<Item>& before, const QList<Item>& after,
                            const QList<std::function<QString(const Item&)>>& keys)
{
    QList<qsizetype> partners(after.size(), -1);
    QList<bool> isTaken(before.size(), false);
    for (const auto& keyOf : keys) {
        QHash<QString, QList<qsizetype>> left;
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (!isTaken[i])
                left[keyOf(before[i])].append(i);
        }
        left.remove(QString());
        for (qsizetype i = 0; i < after.size(); ++i) {
            if (const auto found = partners[i] < 0 ? left.find(keyOf(after[i])) : left.end();
                found != left.end() && !found->isEmpty())
                isTaken[partners[i] = found->takeFirst()] = true;
        }
    }
    return partners;
}

/// Those that must have moved: all but a longest run that has kept its order.
QList<qsizetype> outOfOrder(const QList<qsizetype>& partners)
{
    QList<qsizetype> ends;
    QList<qsizetype> previous(partners.size(), -1);
    for (qsizetype i = 0; i < partners.size(); ++i) {
        if (partners[i] < 0)
            continue;
        const qsizetype length =
            std::ranges::lower_bound(ends, partners[i], {}, [&](qsizetype end) { return partners[end]; })
            - ends.begin();
        previous[i] = ends.value(length - 1, -1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = i;
    }
    QList<qsizetype> moved;
    for (qsizetype i = partners.size() - 1, kept = ends.value(ends.size() - 1, -1); i >= 0; --i) {
        if (i == kept)
            kept = previous[i];
        else if (partners[i] >= 0)
            moved.prepend(i);
    }
    return moved;
}

QList<DefinedTrait> settledTraitsOf(const QString& definition)
{
    QList<DefinedTrait> traits = Definition::parse(definition).value_or(Definition()).traits;
    for (DefinedTrait& trait : traits) {
        if (const TraitType::Pointer type = trait.parsed(); type->isKnown()) {
            trait.type = type->is(field::oldShape) ? type->presentPrefix() : trait.type;
            trait.setTypeValues(settledFields(*type));
        }
    }
    return traits;
}

QString plainValueOf(const FormField& field)
{
    static const QRegularExpression keyNumber(uR"(\b(?:5[7-9]|6[0-3])\d{3}\\*,0\\*,)"_s);
    // VASSAL's editor writes a value anew in the form that it prefers.
    const QString typed = field.typedValue();
    const bool hasForms = field.type == FieldType::Real || field.type == FieldType::Colour;
    return QString(hasForms ? FormField{{}, {}, field.type}.accept(typed).value_or(typed) : typed)
        .remove(keyNumber);
}

class ModuleComparison {
public:
    ModuleComparison(const Module& before, const Module& after)
        : m_before(before.root()), m_after(after.root())
    {
        pairSlots();
        compare(before.root(), after.root());
        for (const Element* old : m_before.all()) {
            const Element* parent = m_before.parentOf(*old);
            if (old->addition == 0 && m_kept.contains(parent) && !m_kept.contains(old)
                && !isNoise(*old, *parent))
                changes.append({ModuleChange::Kind::Removed, m_before.addressOf(*old)});
        }
        compareFiles(before.assets(), after.assets());
    }

    QList<ModuleChange> changes;

private:
    static bool isNoise(const Element& element, const Element& parent)
    {
        return isSupplied(element) || element.is("option")
               || (parent.is("PlayerRoster") && element.is("entry"));
    }

    void pairSlots()
    {
        const auto slotsOf = [](const ComponentTree& tree) {
            QList<const Element*> all = tree.all();
            all.removeIf(
                [](const Element* element) { return !holdsPiece(*element) || element->addition != 0; });
            return all;
        };
        const auto gpidOf = [](const Element* slot) {
            return isPieceSlot(*slot) ? slot->value("gpid") : QString();
        };
        const auto nameOf = [](const Element* slot) -> QString {
            return slot->className + nameOfComponent(*slot);
        };
        const QList<const Element*> old = slotsOf(m_before);
        const QList<const Element*> fresh = slotsOf(m_after);
        const QList<qsizetype> partners = partnersBy<const Element*>(
            old, fresh,
            {[&](const Element* slot) -> QString { return gpidOf(slot) + u'/' + nameOf(slot); }, gpidOf,
             nameOf, [](const Element* slot) { return isPieceSlot(*slot) ? QString() : slot->text; }});
        for (qsizetype i = 0; i < fresh.size(); ++i) {
            if (partners[i] >= 0) {
                m_slots.insert(fresh[i], old[partners[i]]);
                m_kept.insert(old[partners[i]]);
            }
        }
    }

    void compareForms(const Form& before, const Form& after, const ModuleChange& place)
    {
        QStringList names;
        for (const FormField& field : after + before)
            names.append(field.name);
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            const FormField old = findField(before, name).value_or(FormField{});
            const FormField fresh = findField(after, name).value_or(FormField{});
            const bool isGpid = name == "gpid"_L1 || name == "slot"_L1;
            if ((isGpid || (!old.isHidden && !fresh.isHidden)) && plainValueOf(old) != plainValueOf(fresh))
                changes.append({ModuleChange::Kind::Changed, place.component, place.trait, name,
                                old.typedValue(), fresh.typedValue()});
        }
    }

    void comparePieces(const QString& beforeText, const QString& afterText, const QString& address)
    {
        const QList<DefinedTrait> before = settledTraitsOf(beforeText);
        const QList<DefinedTrait> after = settledTraitsOf(afterText);
        const QList<qsizetype> partners = partnersBy<DefinedTrait>(
            before, after,
            {[](const DefinedTrait& trait) -> QString { return trait.type + u'\t' + trait.state; },
             [](const DefinedTrait& trait) -> QString {
                 return trait.parsed()->presentPrefix() + u';' + trait.name();
             },
             [](const DefinedTrait& trait) { return trait.parsed()->presentPrefix(); }});
        for (qsizetype i = 0; i < after.size(); ++i) {
            if (partners[i] < 0)
                changes.append({ModuleChange::Kind::Added, address, after[i].label()});
            else if (before[partners[i]] != after[i])
                compareForms(formOf(before[partners[i]]), formOf(after[i]), {{}, address, after[i].label()});
        }
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (!partners.contains(i))
                changes.append({ModuleChange::Kind::Removed, address, before[i].label()});
        }
        for (const qsizetype i : outOfOrder(partners))
            changes.append({ModuleChange::Kind::Moved,
                            address,
                            after[i].label(),
                            {},
                            QString::number(partners[i]),
                            QString::number(i)});
    }

    /// With an attribute that one leaves out filled in, where the other only says what VASSAL would take.
    static Form formBeside(const Element& element, const Element& other)
    {
        Element filled{element.className,
                       element.attributes,
                       {},
                       element.is("PlayerRoster") ? element.children : std::vector<Element>()};
        for (const Element::Attribute& one : other.attributes) {
            if (!element.has(one.name.toUtf8().constData()) && isUsualValue(other, one.name, one.value))
                filled.attributes.append(one);
        }
        return formOf(filled);
    }

    void compare(const Element& before, const Element& after)
    {
        m_kept.insert(&before);
        const bool isZoomRewritten = after.is("Zoomer") && before.has("factor") != after.has("factor");
        if ((before.attributes != after.attributes && !isZoomRewritten) || after.is("PlayerRoster"))
            compareForms(formBeside(before, after), formBeside(after, before),
                         {{}, m_after.addressOf(after)});
        if (before.text != after.text && holdsPiece(after))
            comparePieces(before.text, after.text, m_after.addressOf(after));
        else if (before.text != after.text)
            changes.append({ModuleChange::Kind::Changed,
                            m_after.addressOf(after),
                            {},
                            u"text"_s,
                            before.text,
                            after.text});
        compareChildren(&before, after);
    }

    void compareChildren(const Element* before, const Element& after)
    {
        const QList<const Element*> old = before ? ownChildrenOf(*before) : QList<const Element*>();
        const QList<const Element*> fresh = ownChildrenOf(after);
        const auto kindOfOther = [](const Element* one) {
            return holdsPiece(*one) ? QString() : one->kind().toString();
        };
        const auto withName = [&](const Element* one) {
            return holdsPiece(*one) ? QString() : QString(kindOfOther(one) + u':' + nameOfComponent(*one));
        };
        const auto withPlace = [&](const Element* one) {
            return holdsPiece(*one)
                       ? QString()
                       : QStringList{withName(one), one->value("x"), one->value("y"), one->value("location")}
                             .join(u':');
        };
        QList<qsizetype> partners =
            partnersBy<const Element*>(old, fresh, {withPlace, withName, kindOfOther});
        QHash<const Element*, qsizetype> oldIndex;
        for (const Element* child : old)
            oldIndex.insert(child, oldIndex.size());
        for (qsizetype i = 0; i < fresh.size(); ++i) {
            const Element* partner = m_slots.value(fresh[i], old.value(partners[i]));
            partners[i] = m_slots.contains(fresh[i]) ? oldIndex.value(partner, -1) : partners[i];
            if (partner == nullptr) {
                if (before != nullptr && !isNoise(*fresh[i], after))
                    changes.append({ModuleChange::Kind::Added, m_after.addressOf(*fresh[i])});
                compareChildren(nullptr, *fresh[i]);
                continue;
            }
            if (partners[i] < 0)
                changes.append({ModuleChange::Kind::Moved,
                                m_after.addressOf(*fresh[i]),
                                {},
                                {},
                                m_before.addressOf(*partner),
                                m_after.addressOf(*fresh[i])});
            compare(*partner, *fresh[i]);
        }
        for (const qsizetype i : after.is("GlobalOptions") ? QList<qsizetype>() : outOfOrder(partners))
            changes.append({ModuleChange::Kind::Moved,
                            m_after.addressOf(*fresh[i]),
                            {},
                            {},
                            QString::number(partners[i]),
                            QString::number(i)});
    }

    static bool holdTheSame(const Assets& before, const Assets& after, const QString& entry)
    {
        if (before.read(entry).value_or(QByteArray()) == after.read(entry).value_or(QByteArray()))
            return true;
        const Result<SaveFile> old = readSetUp(before, entry);
        const Result<SaveFile> fresh = readSetUp(after, entry);
        return old && fresh && old->commands.text == fresh->commands.text;
    }

    void compareFiles(const Assets& before, const Assets& after)
    {
        QStringList entries = before.entries() + after.entries();
        entries.sort();
        entries.removeDuplicates();
        for (const QString& entry : std::as_const(entries)) {
            if (entry == "buildFile"_L1 || entry == "buildFile.xml"_L1 || entry == "moduledata"_L1)
                continue;
            if (before.contains(entry) != after.contains(entry))
                changes.append(
                    {after.contains(entry) ? ModuleChange::Kind::Added : ModuleChange::Kind::Removed, entry});
            else if (!holdTheSame(before, after, entry))
                changes.append({ModuleChange::Kind::Changed, entry});
        }
    }

    ComponentTree m_before;
    ComponentTree m_after;
    QHash<const Element*, const Element*> m_slots; ///< from the new to the old
    QSet<const Element*> m_kept;
};

} // namespace

QJsonObject ModuleChange::toJson() const
{
    const QStringList kinds{u"added"_s, u"removed"_s, u"changed"_s, u"moved"_s};
    const bool hasValues = !field.isEmpty() || kind == Kind::Moved;
    return {{"change"_L1, kinds[qToUnderlying(kind)]},
            {"component"_L1, component},
            {"trait"_L1, textOrNull(trait)},
            {"field"_L1, textOrNull(field)},
            {"before"_L1, hasValues ? before : QJsonValue()},
            {"after"_L1, hasValues ? after : QJsonValue()}};
}

QString ModuleChange::describe() const
{
    QString text;
    switch (kind) {
    case Kind::Added: text = Tr::tr("added"); break;
    case Kind::Removed: text = Tr::tr("removed"); break;
    case Kind::Moved: text = Tr::tr("moved from %1 to %2").arg(before, after); break;
    case Kind::Changed:
        text = field.isEmpty() ? Tr::tr("changed") : u"%1: \"%2\" → \"%3\""_s.arg(field, before, after);
        break;
    }
    return trait.isEmpty() ? text : u"[%1] %2"_s.arg(trait, text);
}

QList<ModuleChange> changesBetween(const Module& before, const Module& after)
{
    return ModuleComparison(before, after).changes;
}

} // namespace hexlens
