#include "core/play/keys/secret_keys.h"

#include "core/codec/sequence.h"
#include "core/piece/traits/secrets.h"
#include "core/play/piece_states.h"

namespace hexlens {
namespace {

std::optional<QString> ownerOf(const Actor& self)
{
    return self.trait.as<Secrecy>()->ownerIn(self.state());
}

bool isHiddenFromPlayer(const Actor& self)
{
    return self.trait.as<Secrecy>()->hidesFrom(self.play.player(), self.state());
}

/// The player as this trait would store them. Empty if they have no password, or no side.
QString playerAsOwner(const Actor& self)
{
    const Viewer& player = self.play.player();
    return self.trait.as<Secrecy>()->isOwnedByPlayer() ? player.id.value_or(PlayerId()).text() : player.side;
}

bool mayOwn(const Actor& self)
{
    if (const std::optional<QStringList> sides = self.trait.as<Secrecy>()->listedSides())
        return sides->contains(self.play.player().side);
    const QString player = playerAsOwner(self);
    return (self.trait.as<Secrecy>()->isOwnedByPlayer() || !player.isEmpty())
           && ownerOf(self).value_or(player) == player;
}

std::optional<QString> ownerToBe(const Actor& self)
{
    if (QString player = playerAsOwner(self); !player.isEmpty())
        return player;
    if (self.trait.as<Secrecy>()->isOwnedByPlayer())
        self.play.stop(Tr::tr("A hidden piece belongs to a player, and you gave no password."));
    return std::nullopt;
}

void switchMask(const Actor& self)
{
    if (!isHiddenFromPlayer(self) || maySwitchMask(self))
        setMasked(self, !ownerOf(self));
}

void dealTo(const Actor& self)
{
    if (isHiddenFromPlayer(self) && !(ownerOf(self) == Secrecy::nobody && maySwitchMask(self)))
        return;
    const GameState& state = self.play.state();
    const QString side = self.play.textTwice(self.asker(), self.type().text(field::mask.dealTo));
    std::optional<QString> owner;
    if (!self.trait.as<Secrecy>()->isOwnedByPlayer() && state.module->sides().contains(side))
        owner = side;
    else if (const auto seated = std::ranges::find(state.players, side, &Player::side);
             seated != state.players.end() && !side.isEmpty())
        owner = seated->id.text();
    self.setState(maskState(state, owner));
}

void bindMask(const Fields& type, TraitKeys& keys)
{
    bindMasking(keys);
    keys.bind(type, field::mask.menu, field::mask.key, switchMask).isListed =
        !type.text(field::mask.menu).isEmpty();
    keys.bind(type, field::mask.dealKey, dealTo);
    if (const QString style = type.text(field::mask.style); style.startsWith(u'P'))
        keys.bind(type.text(field::mask.peekMenu), Key::parse(style.sliced(1)),
                  [](const Actor& self) { self.play.draft().ownEffects().peekedAt.append(self.piece); });
}

void switchInvisibility(const Actor& self)
{
    if (mayOwn(self))
        self.setState(ownerOf(self) ? u"null"_s : ownerToBe(self).value_or(u"null"_s));
}

} // namespace

bool maySwitchMask(const Actor& self)
{
    if (mayOwn(self))
        return true;
    // The piece keeps the setting from when it was masked.
    const QString kept = splitSequence(self.state(), ';').value(1);
    const QStringList options = splitSequence(kept.isEmpty() ? maskOptions(self.play.state()) : kept, '|');
    return options[0].isEmpty() ? options.mid(2).contains(ownerOf(self).value_or(QString()))
                                : options[0] == "true"_L1;
}

void setMasked(const Actor& self, bool isMasked)
{
    if (isMasked != ownerOf(self).has_value())
        self.setState(maskState(self.play.state(), isMasked ? ownerToBe(self) : std::nullopt));
}

void bindMasking(TraitKeys& keys)
{
    keys.stops = isHiddenFromPlayer;
    keys.shapeMenu = [](const Actor& self, QList<MenuCommand>& commands) {
        // Its own entries are at the front: the mask's key, and then the one to peek.
        const QList<Binding>& own =
            self.play.keysOf(self.play.entity(self.piece).piece.type->traits()[self.index]).bindings;
        const bool isSwitchable = maySwitchMask(self);
        if (own.size() > 2 && own.last().isListed && !(isSwitchable && ownerOf(self)))
            commands.removeAt(own.first().isListed ? 1 : 0);
        if (own.first().isListed && !isSwitchable)
            commands.removeFirst();
    };
}

QList<KeyRow> secretKeys()
{
    return {
        {"obs"_L1, bindMask},
        {"hide"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::invisibility.menu, field::invisibility.key, switchInvisibility)
                 .isEnabled = mayOwn;
         }},
    };
}

} // namespace hexlens
