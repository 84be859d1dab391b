#include "core/play/piece_states.h"

#include "core/codec/sequence.h"
#include "core/game/command.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/restrictions.h"

namespace hexlens {

QString maskOptions(const GameState& state)
{
    using Unmasking = ModuleOptions::Unmasking;
    const Unmasking rule = state.module->options().unmasking;
    QStringList allowing;
    for (const Slice& kept : state.keptCommands)
        allowing = command::Kept{kept}.playersAllowingUnmasking().value_or(allowing);
    allowing.removeAll(QString());
    const QString forAll = rule == Unmasking::AsOwnerAllows ? QString() : flagText(rule == Unmasking::Always);
    return joinSequence(QStringList{forAll, QString::number(allowing.size())} + allowing, '|');
}

QString maskState(const GameState& state, const std::optional<QString>& owner)
{
    return owner ? joinSequence(QStringList{*owner, maskOptions(state)}, ';') : u"null;"_s;
}

QByteArray withStoredProperty(const QByteArray& basicState, const QString& name,
                              const std::optional<QString>& value)
{
    constexpr qsizetype storedCountField = field::basicState.storedProperties.spec.index;
    QStringList fields = splitSequence(QString::fromUtf8(basicState), ';');
    qsizetype at = storedCountField + 1;
    while (at + 1 < fields.size() && fields[at] != name)
        at += 2;
    const bool isStored = at + 1 < fields.size();
    if (!isStored && !value)
        return basicState;
    fields.resize(std::max(fields.size(), at + 2));
    fields[at] = name;
    if (value)
        fields[at + 1] = *value;
    else
        fields.remove(at, 2);
    fields[storedCountField] = QString::number((fields.size() - storedCountField - 1) / 2);
    return joinSequence(fields, ';').toUtf8();
}

Piece copyOf(Piece piece)
{
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        if (piece.trait(i).as<PieceLinks>())
            piece.states[i] = "0"_ba;
        else if (piece.trait(i).as<Cargo>())
            piece.states[i] = withoutMat.toByteArray();
    }
    piece.states.last() = withStoredProperty(piece.states.last(), u"UniqueID"_s, std::nullopt);
    return piece;
}

std::optional<qsizetype> traitWith(const Piece& piece, const Layout& layout)
{
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        if (piece.trait(i).is(layout))
            return i;
    }
    return std::nullopt;
}

QString selectionWays(const Piece& piece)
{
    const std::optional<qsizetype> trait = traitWith(piece, field::noStack);
    return trait ? piece.trait(*trait).fields().text(field::noStack.selection) : QString();
}

QList<PieceId> memberIds(const Entities& entities, const Entity& pile)
{
    QList<PieceId> ids;
    for (const Handle member : pile.members)
        ids.append(entities[member].id);
    return ids;
}

} // namespace hexlens
