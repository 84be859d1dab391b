#include "core/piece/piece.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {

PieceType::PieceType(std::vector<TraitType::Pointer> traits) : m_traits(std::move(traits))
{
    Q_ASSERT(!m_traits.empty());
    m_propertyBits.reserve(m_traits.size());
    for (const TraitType::Pointer& trait : m_traits) {
        if (trait->behaviour().holdsSecrets())
            m_secretHolders.push_back(std::ssize(m_propertyBits));
        m_propertyBits.push_back(trait->propertyBits());
    }
}

Result<Piece> Piece::parse(const Slice& type, const Slice& state, TraitPool& pool)
{
    const QList<Slice> types = splitTypeChain(type);
    const QList<Slice> states = splitStateChain(state, types.size());
    if (states.size() >= types.size() && types.last().view().startsWith("piece;")
        && !isWholeState(states, types.size()))
        return fail(Tr::tr("it has more states than traits"));
    return fromParts(types, states, pool);
}

bool Piece::isWholeState(const QList<Slice>& states, qsizetype traitCount)
{
    if (states.size() != traitCount)
        return false;
    if (!states.last().view().contains('\t'))
        return true;
    // The rest of a longer chain ends up in the last part, where only a stored property may hold a TAB.
    const qsizetype fixedFields = field::basicState.fields.size();
    const QStringList fields = splitSequence(states.last().toString(), ';');
    return !fields.mid(0, fixedFields).join(u';').contains(u'\t')
           && fields.size() == fixedFields + 2 * qsizetype{fields.value(fixedFields - 1).toInt()};
}

Result<Piece> Piece::fromParts(const QList<Slice>& types, const QList<Slice>& states, TraitPool& pool)
{
    if (types.size() > limits::traitsPerPiece)
        return fail(Tr::tr("it has more than %1 traits").arg(limits::traitsPerPiece));
    if (types.isEmpty() || states.size() < types.size())
        return fail(Tr::tr("it has fewer states than traits"));

    Piece piece;
    std::vector<TraitType::Pointer> traits;
    traits.reserve(types.size());
    piece.states.reserve(types.size());
    for (qsizetype i = 0; i < types.size(); ++i) {
        traits.push_back(pool.intern(types[i].view()));
        piece.states.append(states[i].isEmpty() ? QByteArray() : states[i].view().toByteArray());
    }

    const TraitType& innermost = *traits.back();
    const bool isAlone = traits.size() == 1;
    if (!innermost.is(field::basicPiece)
        && !(isAlone && (innermost.is(field::stack) || innermost.is(field::deck)))) {
        if (isAlone)
            return fail(Tr::tr("it is of the unknown kind \"%1\"").arg(innermost.prefix()));
        traits.back() = pool.registry().blankPiece();
    }
    piece.type = std::make_shared<const PieceType>(std::move(traits));
    return piece;
}

bool Piece::hasBasicPiece() const
{
    return basic().is(field::basicPiece);
}

QString Piece::basicName() const
{
    if (const auto* deck = basic().as<Deck>())
        return deck->name;
    return hasBasicPiece() ? basic().fields().text(field::basicPiece.name) : QString();
}

QString Piece::basicImage() const
{
    return hasBasicPiece() ? basic().fields().text(field::basicPiece.image) : QString();
}

bool Piece::hasSameState(qsizetype index, const Piece& other) const
{
    if (states[index] == other.states[index])
        return true;
    // VASSAL writes out a mask's options, which old files leave to the game's setting.
    if (const auto* mask = trait(index).as<Mask>())
        return mask->ownerIn(QString::fromUtf8(states[index]))
               == mask->ownerIn(QString::fromUtf8(other.states[index]));
    const auto values = [index](const Piece& piece) {
        QStringList all;
        for (const Field& field : piece.stateFields(index).described())
            all.append(field.value);
        while (!all.isEmpty() && all.last().isEmpty())
            all.removeLast();
        return all;
    };
    return values(*this) == values(other);
}

bool Piece::hasSameTraits(const Piece& other) const
{
    return type == other.type
           || std::ranges::equal(type->traits(), other.type->traits(), {}, &TraitType::presentPrefix,
                                 &TraitType::presentPrefix);
}

QByteArray Piece::typeText(ChainForm form) const
{
    QList<QByteArray> parts;
    for (const TraitType::Pointer& trait : type->traits())
        parts.append(trait->text());
    return joinChain(parts, form);
}

} // namespace hexlens
