#include "core/play/keys/placing_keys.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/game/stacking.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/rotation.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/making.h"
#include "core/play/automation/movement.h"
#include "core/play/landing.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"

// Delete, clone, place marker, replace, and the basic piece's own keys.
namespace hexlens {
namespace {

enum class Placement : std::uint8_t { Top, Bottom, Above, Below };

void selectInstead(Automation& play, Handle old, Handle fresh)
{
    QList<Handle> selection = play.selection();
    if (selection.removeOne(old))
        play.select(selection + QList{fresh});
}

void deletePiece(const Actor& self)
{
    storeOldPlace(self.play, self.piece);
    removePiece(self.play, self.piece);
}

void clonePiece(const Actor& self)
{
    Automation& play = self.play;
    if (play.property(self.piece, u"CloneID"_s).isEmpty())
        play.store(self.piece, {{u"CloneID"_s, play.property(self.piece, u"UniqueID"_s)}});
    const Handle copy = createPiece(play, copyOf(play.entity(self.piece).piece));
    putDown(play.draft(), copy, self.place());
    selectInstead(play, self.piece, copy);
}

bool takesStateFrom(const TraitType& own, const TraitType& other, bool copiesByName)
{
    if (own.is(field::marker)
        || (own.as<Label>() != nullptr && Key::parse(own.fields().text(field::label.key)).isNull()))
        return false;
    if (copiesByName && own.as<DynamicProperty>() != nullptr && other.as<DynamicProperty>() != nullptr)
        return own.propertyNames() == other.propertyNames();
    // Files of different ages pad the same trait differently.
    return own.prefix() == other.prefix()
           && (own.text() == other.text()
               || std::ranges::equal(own.fields().described(), other.fields().described(), {}, &Field::value,
                                     &Field::value));
}

void inheritStates(const Actor& self, Piece& heir)
{
    const Piece old = copyOf(self.play.entity(self.piece).piece);
    for (qsizetype i = 0; i < heir.traitCount() - 1; ++i) {
        for (qsizetype j = self.type().flag(field::placeMarker.onlyOuter) ? self.index : 0;
             j < old.traitCount() - 1; ++j) {
            if (takesStateFrom(heir.trait(i), old.trait(j),
                               self.type().flag(field::placeMarker.copyByName))) {
                heir.states[i] = old.states[j];
                break;
            }
        }
    }
}

/// Turns the marker as the piece is turned, and gives the angle.
double matchRotation(const Actor& self, Handle marker)
{
    const std::optional<qsizetype> own = traitOf<Rotation>(self.play.entity(self.piece).piece);
    const std::optional<qsizetype> its = traitOf<Rotation>(self.play.entity(marker).piece);
    if (!own || !its || !self.type().flag(field::placeMarker.matchRotation))
        return 0;
    const double degrees = angleOf(self.play.entity(self.piece).piece, *own);
    setAngle(self.play, marker, *its, degrees);
    return degrees;
}

bool stacksTogether(Automation& play, Handle piece, Handle marker)
{
    const std::optional<MapIndex> map = play.placeOf(piece).map;
    GameState state = play.state();
    return map && play.module().map(*map).stacking.isEnabled
           && Stacking(state, play.player().id)
                  .canStack(play.entity(piece), play.entity(marker), play.module().map(*map));
}

/// On it, and not in it. That takes a change of the piece's state, since any move would join the deck.
void layOnDeck(Draft& draft, Handle marker, const Place& place)
{
    Entity laid = draft.entity(marker);
    laid.place = place;
    draft.change(marker, laid.piece.traitCount() - 1, presentStates(draft.state(), laid).last());
}

/// A marker in the stack of a selected piece joins the selection, unless it is hard to select.
void selectWithParent(const Actor& self, Handle marker)
{
    Automation& play = self.play;
    const Entity made = play.entity(marker);
    const QString ways = selectionWays(made.piece);
    const bool isHard =
        std::ranges::any_of(ways, [](QChar way) { return QStringView(u"nitc").contains(way); });
    if (play.selection().contains(self.piece) && made.container && !isHard
        && made.container == play.entity(self.piece).container)
        play.select(play.selection() + QList{marker});
}

void putMarkerDown(const Actor& self, Handle marker)
{
    Automation& play = self.play;
    const auto offset = [&](const FormatField& field) {
        return java::parseInt(play.textTwice(self.asker(), self.type().text(field))).value_or(0);
    };
    const QPointF way(offset(field::placeMarker.x), -1.0 * offset(field::placeMarker.y));
    const Place from = self.place();
    const QPointF aim = turned(from.position + way, from.position, matchRotation(self, marker));
    const auto placement =
        static_cast<Placement>(std::clamp(self.type().number(field::placeMarker.placement), 0, 3));
    if ((self.type().number(field::placeMarker.version) == 0 || way.isNull())
        && stacksTogether(play, self.piece, marker)) {
        const QList<Handle> pile = pileOf(play, self.piece);
        const std::array<qsizetype, 4> indices{pile.size(), 0, pile.indexOf(self.piece) + 1,
                                               pile.indexOf(self.piece)};
        stackWith(play, marker, self.piece, indices.at(qToUnderlying(placement)));
        return;
    }
    const Place to =
        snapped(play, marker, {from.map, nearestPoint({std::trunc(aim.x()), std::trunc(aim.y())})});
    if (to.map && deckAt(play.state(), to) != nullptr
        && (!play.module().map(*to.map).stacking.isEnabled || play.isTrue(marker, u"NoStack"_s))) {
        layOnDeck(play.draft(), marker, to);
        return;
    }
    putDown(play.draft(), marker, to);
    if (placement == Placement::Bottom || placement == Placement::Below)
        stackWith(play, marker, marker, 0);
}

void reportMarker(const Actor& self, const Place& place)
{
    Automation& play = self.play;
    const QString text = self.type().text(field::placeMarker.reportText);
    if (text != "null"_L1 && !play.isTrue(self.piece, u"ObscuredToOthers"_s)
        && !play.isTrue(self.piece, u"InvisibleToOthers"_s))
        play.chat(u" * %1:  %2 %3 * "_s.arg(locationName(play.asSeen(), place), play.read(self.piece).name(),
                                            text));
}

/// Where no slot has the name, VASSAL takes the first of the list.
bool getsAnotherSlot(const Actor& self)
{
    const QString path = self.type().text(field::placeMarker.marker);
    const std::optional<PieceSlot> slot =
        path.startsWith("+/"_L1) ? std::nullopt : self.play.module().pieceSlotAt(path);
    return slot && slot->name != splitSequence(splitSequence(path, '/').last(), ':').value(1, slot->name);
}

std::optional<Handle> makeMarker(const Actor& self, bool replaces)
{
    Automation& play = self.play;
    std::optional<Piece> piece = pieceFrom(play, self.type().text(field::placeMarker.marker),
                                           self.type().text(field::placeMarker.slot));
    if (!piece || getsAnotherSlot(self))
        play.complain(Tr::tr("%1 names a piece that the module does not have.").arg(self.title()));
    if (!piece)
        return std::nullopt;
    if (replaces && self.type().flag(field::placeMarker.matchRotation))
        inheritStates(self, *piece);
    if (!replaces)
        piece->states.last() =
            withStoredProperty(piece->states.last(), u"ParentID"_s, play.property(self.piece, u"UniqueID"_s));
    const Place place = self.place();
    const Handle marker = createPiece(play, *piece);
    putMarkerDown(self, marker);
    findMat(play, marker);
    setParameters(play, marker, self.asker(), self.type().list(field::placeMarker.parameters));
    play.remember(marker);
    play.nested([&] { return self.title(); },
                [&] { sendKey(play, marker, Key::parse(self.type().text(field::placeMarker.afterKey))); });
    if (!replaces)
        selectWithParent(self, marker);
    reportMarker(self, place);
    return marker;
}

void replacePiece(const Actor& self)
{
    if (const std::optional<Handle> heir = makeMarker(self, true)) {
        selectInstead(self.play, self.piece, *heir);
        removePiece(self.play, self.piece);
    }
}

void reportBasicKey(const Actor& self, const QString& wording)
{
    Automation& play = self.play;
    if (play.module().options().reportsMoves.isOnFor(play.player())
        && !play.isTrue(self.piece, u"InvisibleToOthers"_s))
        play.chat(wording.arg(play.publicName(play.state(), self.piece),
                              play.property(self.piece, u"LocationName"_s)));
}

void bindBasicPiece(const Fields& type, TraitKeys& keys)
{
    keys.bind(u"Clone"_s, Key::ofLetter(type.text(field::basicPiece.cloneLetter).remove(QChar())),
              [](const Actor& self) {
                  clonePiece(self);
                  reportBasicKey(self, u"* %1 cloned in %2 *"_s);
              })
        .needsMap = true;
    keys.bind(u"Delete"_s, Key::ofLetter(type.text(field::basicPiece.deleteLetter).remove(QChar())),
              [](const Actor& self) {
                  reportBasicKey(self, u"* %1 deleted in %2 *"_s);
                  removePiece(self.play, self.piece);
              })
        .needsMap = true;
}

template <const auto& OwnFields, Binding::Act Act>
void bindOnMap(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, OwnFields.menu, OwnFields.key, Act).needsMap = true;
}

} // namespace

void placeMarker(const Actor& self)
{
    makeMarker(self, false);
}

QList<KeyRow> placingKeys()
{
    return {{"piece"_L1, bindBasicPiece},
            {"delete"_L1, bindOnMap<field::deletion, deletePiece>},
            {"clone"_L1, bindOnMap<field::cloning, clonePiece>},
            {"placemark"_L1, bindOnMap<field::placeMarker, placeMarker>},
            {"replace"_L1, bindOnMap<field::placeMarker, replacePiece>}};
}

} // namespace hexlens
