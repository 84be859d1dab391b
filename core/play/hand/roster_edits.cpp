#include "core/base/near_matches.h"
#include "core/play/passwords.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

/// The traits already know where their states hold passwords, for the viewpoint filter's sake.
class PasswordSwap final : public Censor {
public:
    PasswordSwap(PlayerId from, PlayerId to, QStringList sides)
        : m_from(std::move(from)), m_to(std::move(to)), m_sides(std::move(sides))
    {
    }

    QString alias(const PlayerId& player) override { return (player == m_from ? m_to : player).text(); }
    QString sideOrAlias(const QString& owner) override
    {
        return m_sides.contains(owner) ? owner : alias(PlayerId(owner));
    }
    QString scrub(const QString& text) override
    {
        return withFieldReplaced(text, m_from.text(), m_to.text());
    }

private:
    PlayerId m_from;
    PlayerId m_to;
    QStringList m_sides;
};

Error refereeOnly()
{
    return {Tr::tr("Only the referee may change the roster.")};
}

void handOverPieces(Draft& draft, const PlayerId& from, const PlayerId& to)
{
    PasswordSwap swap(from, to, draft.module().sides());
    PasswordSwap noSwap(from, from, {}); // a state may be quoted anew without any password in it
    for (const Entity* entity : draft.before().entities.all()) {
        if (!entity->isPiece() || !entity->isRegistered)
            continue;
        for (const qsizetype i : entity->piece.type->secretHolders()) {
            const Behaviour& trait = entity->piece.trait(i).behaviour();
            const QString state = QString::fromUtf8(entity->piece.states[i]);
            if (const QString swapped = trait.censored(state, swap); swapped != trait.censored(state, noSwap))
                draft.change(entity->handle, i, swapped.toUtf8());
        }
    }
}

/// No command removes a note, so the old owner's is left empty.
void handOverNotes(Draft& draft, const PlayerId& from, const PlayerId& to)
{
    for (const Note& note : draft.before().notes) {
        if (note.owner != from || (note.kind != Note::Kind::Private && !note.isHidden))
            continue;
        Note emptied = note;
        emptied.text.clear();
        draft.run(emptied);
        Note given = note;
        given.owner = to;
        draft.run(given);
    }
}

} // namespace

Result<QString> plan(Draft& draft, const order::FreeSide& order)
{
    if (!draft.viewpoint().isReferee)
        return fail(refereeOnly());
    QStringList held;
    for (const Player& player : draft.before().players) {
        if (player.side.isEmpty())
            continue;
        held.append(player.side);
        if (player.side.compare(order.side, Qt::CaseInsensitive) == 0) {
            draft.run(command::Leave{player.id});
            draft.report(u"%1 no longer holds the side %2"_s.arg(player.name, player.side));
        }
    }
    if (!draft.hasCommands())
        return fail(Tr::tr("Nobody holds the side \"%1\".").arg(order.side) + didYouMean(order.side, held));
    return Tr::tr("Free the side %1").arg(order.side);
}

Result<QString> plan(Draft& draft, const order::HandOver& order)
{
    if (!draft.viewpoint().isReferee)
        return fail(refereeOnly());
    const Result<PlayerId> from = findPlayer(draft.before(), draft.view(), order.player);
    TRY(from);
    const QList<Player>& players = draft.before().players;
    if (!isUsablePassword(order.password))
        return fail(
            Tr::tr("The new password must not be empty, or one of the words that VASSAL uses for no owner."));
    if (order.password == *from || !draft.before().viewerFor(order.password).side.isEmpty())
        return fail(Tr::tr("The new password is already in use. Choose another."));

    QString name = order.name;
    if (const auto seat = std::ranges::find(players, *from, &Player::id); seat != players.end()) {
        name = name.isEmpty() ? seat->name : name;
        draft.run(command::Leave{*from});
        draft.run(Player{order.password, name, seat->side});
    }
    handOverPieces(draft, *from, order.password);
    handOverNotes(draft, *from, order.password);
    draft.report(
        u"The referee hands %1 over to %2"_s.arg(order.player, name.isEmpty() ? u"a new player"_s : name));
    return Tr::tr("Hand over %1").arg(order.player);
}

} // namespace hexlens
