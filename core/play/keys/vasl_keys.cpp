#include "core/play/keys/vasl_keys.h"

#include "core/codec/sequence.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"
#include "core/play/automation/making.h"
#include "core/play/keys/placing_keys.h"
#include "core/play/keys/secret_keys.h"
#include "core/play/piece_states.h"

#include <unordered_set>

namespace hexlens {
namespace {

/// The nation whose units the piece conceals; empty unless it is a "?" counter.
QString concealedNation(const Piece& piece)
{
    const std::optional<qsizetype> trait = traitOf<Concealment>(piece);
    const std::optional<qsizetype> colour = traitWith(piece, field::colouredBox);
    if (!trait)
        return {};
    const QString nation = piece.trait(*trait).fields().text(field::concealment.nation);
    return nation.isEmpty() && colour ? piece.trait(*colour).fields().text(field::colouredBox.nation)
                                      : nation;
}

/// A "?" covers what lies beneath it, down to a counter that marks a location of its own, such as a foxhole.
bool liesUnderCounter(const Actor& self, const GameState& state)
{
    const Entity* piece = state.entities.find(self.piece);
    const Entity* stack = piece ? state.entities.containerOf(*piece) : nullptr;
    if (stack == nullptr)
        return false;
    const GameAsSeen asSeen{&state, &self.play.player(), self.play.asSeen().evaluation};
    for (const Handle handle : stack->members.sliced(stack->members.indexOf(self.piece) + 1)) {
        const Entity& above = state.entities[handle];
        if (concealedNation(above.piece) == self.type().text(field::concealable.nation))
            return true;
        if (PieceInPlay(asSeen, above).property(u"separateLocation"_s).value_or(std::nullopt))
            return false;
    }
    return false;
}

Piece counterFor(const Actor& self)
{
    if (const std::optional<Piece> named =
            self.type().text(field::concealable.counter).isEmpty()
                ? std::nullopt
                : pieceFrom(self.play, self.type().text(field::concealable.counter), {}))
        return *named;
    const auto trait = [](const QStringList& fields) { return Slice(joinSequence(fields, ';').toUtf8()); };
    const QList<Slice> types{
        trait({u"concealment"_s, u"null"_s, self.type().text(field::concealable.nation)}),
        trait({u"piece"_s, u"K"_s, u"D"_s, self.type().text(field::concealable.maskImage), u"?"_s})};
    return Piece::fromParts(types, {Slice(), Slice("null;0;0;;0"_ba)}, self.play.pool()).value();
}

void switchConcealment(const Actor& self)
{
    if (!maySwitchMask(self))
        return;
    Automation& play = self.play;
    const bool conceals = !self.trait.as<Mask>()->ownerIn(self.state());
    setMasked(self, conceals);
    if (!conceals || !self.place().map || liesUnderCounter(self, play.state()))
        return;
    const QList<Handle> pile = pileOf(play, self.piece);
    stackWith(play, createPiece(play, counterFor(self)), self.piece, pile.indexOf(self.piece) + 1);
    adjustConcealment(play, pile.first(pile.indexOf(self.piece)));
}

bool mayUnconceal(const GameState& state, const QString& owner)
{
    const QStringList options = splitSequence(maskOptions(state), '|');
    return options[0] == "true"_L1 || options.mid(2).contains(owner);
}

bool isOthersCounter(const Actor& self)
{
    const std::optional<PlayerId>& owner = self.trait.as<Concealment>()->owner;
    return owner && owner != self.play.player().id && !mayUnconceal(self.play.state(), owner->text());
}

void turnTurret(const Actor& self)
{
    const PieceInPlay piece = self.play.read(self.piece);
    const int facing = (Turret::facing({piece, self.index}) + 5 + self.detail) % 6 + 1;
    const bool isExposed = Turret::isCrewExposed({piece, self.index}) != (self.detail == 0);
    self.setState(joinSequence(QStringList{QString::number(facing) + u';', flagText(isExposed)}, ';'));
}

void bindTurret(const Fields& type, TraitKeys& keys)
{
    const auto bindLetters = [&](QString menu, const TextField& field, int way) {
        for (const QChar letter : type.text(field).toUpper())
            keys.bind(std::exchange(menu, {}), Key::ofLetter(letter), turnTurret, way);
    };
    bindLetters(u"TCA cw"_s, field::turret.clockwiseLetters, 1);
    bindLetters(u"TCA ccw"_s, field::turret.anticlockwiseLetters, -1);
    keys.bind(u"BU"_s, Key::ofLetter(u"B"_s), turnTurret, 0);
}

bool isOrLiesUnder(const Actor& self, QLatin1StringView name)
{
    const QList<Handle> pile = pileOf(self.play, self.piece);
    return std::ranges::any_of(pile.sliced(pile.indexOf(self.piece)),
                               [&](Handle above) { return self.play.read(above).name() == name; });
}

void placeDesperation(const Actor& self)
{
    if (!isOrLiesUnder(self, "DM"_L1)
        && !self.play.read(self.piece).nameInside(self.index).contains("broken"_L1))
        placeMarker(self);
}

void placeAcquisition(const Actor& self)
{
    if (self.place().map && !isOrLiesUnder(self, "ACQ"_L1))
        placeMarker(self);
}

} // namespace

bool isConcealmentCounter(const Piece& piece)
{
    return traitOf<Concealment>(piece).has_value();
}

void adjustConcealment(Automation& play, const QList<Handle>& pieces)
{
    // A stack that is moved piece by piece names each of its members many times.
    std::unordered_set<Handle> adjusted;
    for (const Handle handle : pieces) {
        if (!adjusted.insert(handle).second)
            continue;
        const Piece piece = play.entity(handle).piece;
        const std::optional<qsizetype> trait = traitWith(piece, field::concealable);
        if (!trait || !play.player().id)
            continue;
        const Actor self{play, handle, *trait, piece.trait(*trait)};
        if (const bool isCovered = liesUnderCounter(self, play.state());
            isCovered != liesUnderCounter(self, play.draft().before()) && maySwitchMask(self))
            setMasked(self, isCovered);
    }
}

Piece ownedByPlayer(Automation& play, Piece piece)
{
    const std::optional<qsizetype> trait = traitOf<Concealment>(piece);
    if (!trait)
        return piece;
    std::vector<TraitType::Pointer> traits = piece.type->traits();
    const QStringList fields{u"concealment"_s, play.player().id.value_or(PlayerId(u"null"_s)).text(),
                             concealedNation(piece)};
    traits[*trait] = play.pool().intern(joinSequence(fields, ';').toUtf8());
    piece.type = std::make_shared<const PieceType>(std::move(traits));
    return piece;
}

bool isBehindConcealment(Automation& play, Handle piece)
{
    const Piece& own = play.entity(piece).piece;
    if (const std::optional<qsizetype> counter = traitOf<Concealment>(own))
        return isOthersCounter({play, piece, *counter, own.trait(*counter)});
    const std::optional<qsizetype> mask = hidingTrait<Mask>(own, play.player());
    return mask && own.trait(*mask).is(field::concealable)
           && !maySwitchMask({play, piece, *mask, own.trait(*mask)});
}

QList<KeyRow> vaslKeys()
{
    return {
        {"conceal"_L1,
         [](const Fields& type, TraitKeys& keys) {
             bindMasking(keys);
             keys.bind(u"Conceal"_s, Key::ofLetter(type.text(field::concealable.letter).toUpper()),
                       switchConcealment);
         }},
        {"concealment"_L1, [](const Fields& /*type*/, TraitKeys& keys) { keys.stops = isOthersCounter; }},
        {"moved"_L1,
         [](const Fields& /*type*/, TraitKeys& keys) {
             keys.bind(u"Moved"_s, Key::ofLetter(u"M"_s),
                       [](const Actor& self) { self.setState(flagText(self.state() != "true"_L1)); });
         }},
        {"turr"_L1, bindTurret},
        {"placeACQ"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::placeMarker.menu, field::placeMarker.key, placeAcquisition);
         }},
        {"placeDM"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::placeMarker.menu, field::placeMarker.key, placeDesperation).needsMap =
                 true;
         }},
    };
}

} // namespace hexlens
