#include "core/base/near_matches.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/typed_formula.h"
#include "core/play/hand/edit_reports.h"
#include "core/play/hand/editable_fields.h"
#include "core/play/passwords.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

bool isSameWord(const QString& a, const QString& b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

Result<EditableField> chooseField(const GameView& view, const Entity& shown, const order::SetField& order)
{
    const auto* index = std::get_if<qsizetype>(&order.trait);
    const QString wanted = index ? QString::number(*index) : std::get<QString>(order.trait);
    QStringList traitNames;
    QStringList fieldNames;
    QList<EditableField> matches;
    for (const EditableField& field : editableFields(view, shown)) {
        const TraitType& trait = shown.piece.trait(field.trait);
        const QStringList names{field.plainName(shown.piece), QString::fromUtf8(trait.kind().title),
                                trait.prefix()};
        traitNames += names;
        if (index ? field.trait != *index : std::ranges::none_of(names, std::bind_front(isSameWord, wanted)))
            continue;
        fieldNames.append(field.field);
        const bool fits = order.field.isEmpty() || isSameWord(order.field, field.field)
                          || isSameWord(order.field, field.name);
        if (fits && (matches.isEmpty() || matches.last().trait != field.trait))
            matches.append(field);
    }
    if (fieldNames.isEmpty())
        return fail(Tr::tr("There is no trait \"%1\" in view that can be edited.").arg(wanted)
                    + didYouMean(wanted, traitNames));
    if (matches.isEmpty())
        return fail(Tr::tr("The trait \"%1\" has no field \"%2\" that can be edited. It has: %3.")
                        .arg(wanted, order.field, fieldNames.join(", "_L1)));
    if (matches.size() == 1)
        return matches.first();
    QStringList options;
    for (const EditableField& field : std::as_const(matches))
        options.append(u"%1 (%2, %3)"_s.arg(QString::number(field.trait),
                                            shown.piece.trait(field.trait).title(), field.field));
    return fail(Tr::tr("Several traits are called \"%1\". Give the field, or one's index: %2.")
                    .arg(wanted, options.join(", "_L1)));
}

/// A side's name or a password, whichever the trait stores.
Result<QString> storedOwner(const Draft& draft, const TraitType& trait, const ValueRule& rule,
                            const QString& value)
{
    const auto* secrecy = trait.as<Secrecy>();
    const bool isBySide = secrecy != nullptr && !secrecy->isOwnedByPlayer();
    if (value.isEmpty() || isSameWord(value, u"null"_s) || isSameWord(value, u"nobody"_s))
        return rule.choices.first().value;
    const Viewer& viewer = draft.view().viewer();
    if (isSameWord(value, u"me"_s) || viewer.id == PlayerId(value)) {
        QString me = isBySide ? viewer.side : draft.viewpoint().password.value_or(PlayerId()).text();
        if (me.isEmpty())
            return fail(isBySide ? Tr::tr("You hold no side, so name the owner's.")
                                 : Tr::tr("You gave no password, so name the owner."));
        return me;
    }
    Result<QString> chosen = rule.accept(value);
    if (chosen && (isBySide || *chosen == rule.choices.first().value))
        return chosen;
    const Result<PlayerId> player = findPlayer(draft.before(), draft.view(), chosen.value_or(value));
    if (!player)
        return fail(chosen ? player.error() : chosen.error());
    QString owner = isBySide ? draft.before().viewerFor(*player).side : player->text();
    if (owner.isEmpty())
        return fail(Tr::tr("%1 holds no side.").arg(value));
    return owner;
}

/// The trait's state with one value replaced. Values that we do not know stay.
QByteArray withValue(const TraitType& trait, const QByteArray& state, qsizetype index, const QString& value)
{
    const char delimiter = trait.stateLayout().delimiter;
    if (delimiter == Layout::undivided)
        return value.toUtf8();
    QList<QByteArray> values;
    for (const Slice& part : splitSequence(Slice(state), delimiter))
        values.append(part.view().toByteArray());
    values.resize(std::max(values.size(), index + 1));
    values[index] = value.toUtf8();
    if (trait.as<Mask>() && value == "null"_L1 && values.size() > 1)
        values[1].clear(); // who else may unmask it
    return joinSequence(values, delimiter);
}

Result<QByteArray> stateAfter(const Draft& draft, Handle piece, const EditableField& field,
                              const QString& value)
{
    const Entity entity = draft.entity(piece);
    const TraitType& trait = entity.piece.trait(field.trait);
    if (field.rule.editor == ValueRule::Editor::Raw) {
        const Result<QString> raw = withPasswords(draft.before(), draft.view(), value);
        TRY(raw);
        return raw->toUtf8();
    }
    QByteArray state = presentStates(draft.state(), entity).at(field.trait);
    if (value.isEmpty() && field.value.isEmpty()) // such as a number that was never set
        return state;
    const Result<QString> stored = field.rule.editor == ValueRule::Editor::Owner
                                       ? storedOwner(draft, trait, field.rule, value)
                                       : field.rule.accept(value);
    TRY(stored);
    const bool isWorkedOut = trait.as<Label>() != nullptr || trait.as<DynamicProperty>() != nullptr;
    const bool isTyped = isWorkedOut && !draft.viewpoint().isReferee && stored->toUtf8() != state;
    return withValue(trait, state, field.position, isTyped ? markedAsTyped(*stored) : *stored);
}

} // namespace

Result<QString> plan(Draft& draft, const order::SetField& order)
{
    const Result<QList<Handle>> pieces = draft.find(order.pieces);
    TRY(pieces);
    QString what;
    for (const Handle piece : *pieces) {
        const Entity& shown = draft.view().entities()[piece];
        const Result<EditableField> field = chooseField(draft.view(), shown, order);
        if (!field)
            return fail(field.error().in(draft.nameOf({piece})));
        const Result<QByteArray> state = stateAfter(draft, piece, *field, order.value);
        if (!state)
            return fail(state.error().in(draft.nameOf({piece})));
        draft.change(piece, field->trait, *state);
        what = field->name.isEmpty() ? shown.piece.trait(field->trait).title() : field->name;
    }
    reportChanges(draft, *pieces);
    return Tr::tr("Set %1 of %2").arg(what, draft.nameOf(*pieces));
}

} // namespace hexlens
